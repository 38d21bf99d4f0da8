import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject, validatorCompiler } from 'fastify-type-provider-zod';
import product from '../../../../../package.json' with { type: 'json' };
import { ApiError } from '../../platform/api-error.ts';
import { clubRoutes } from './club-routes.ts';
import { findingRoutes } from './finding-routes.ts';
import { programRoutes } from './games/program-routes.ts';
import { gameRoutes } from './games/routes.ts';
import { publicRoutes } from './public-routes.ts';
import { pushRoutes } from './push-routes.ts';
import { tournamentRoutes } from './tournament-routes.ts';
import { userRoutes } from './user-routes.ts';

/** Every body is JSON, whatever it is labelled, and an empty one is an empty object. */
function readBodiesAsJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, text, done) => {
    if (text.trim() === '') return done(null, {});
    parse(request, text, (error, body) =>
      done(error && new ApiError('malformed', 'The body is not valid JSON.'), body),
    );
  });
  app.addHook('preValidation', async (request) => {
    request.body ??= {};
  });
}

/** The REST API. Its routes call the same procedures as the pages do, and reshape their answers. */
export async function restApi(app: FastifyInstance): Promise<void> {
  readBodiesAsJson(app);
  app.setValidatorCompiler(validatorCompiler);
  // The schemas of replies type them and describe them. Checking each reply again would only slow the polls.
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  app.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'private, no-cache'));

  await app.register(swagger, {
    openapi: { openapi: '3.1.0', info: { title: 'Texas 42', version: product.version } },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());

  await app.register(gameRoutes, { prefix: '/games' });
  await app.register(programRoutes, { prefix: '/games' });
  await app.register(tournamentRoutes, { prefix: '/tournaments' });
  await app.register(clubRoutes, { prefix: '/clubs' });
  await app.register(findingRoutes);
  await app.register(userRoutes);
  await app.register(pushRoutes);
  await app.register(publicRoutes);
}
