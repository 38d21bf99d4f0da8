import { Download } from 'lucide-react';
import { ReachNote } from '../../play/links/reach-note.tsx';
import { useLinkTo } from '../../play/links/use-link.ts';
import { linkTo, type Study } from '../../play/records/share-link.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { download } from '../../ui/download.ts';
import { Panel } from '../../ui/panel.tsx';

/** The link leads to the one hand that is showing, and the record holds the whole match. */
export function SharePanel({ study, handRecord }: { study: Study; handRecord: string }) {
  const link = useLinkTo(linkTo({ ...study, record: handRecord, hand: 0 }));
  return (
    <Panel className="flex flex-wrap gap-1.5 p-3! *:grow">
      <CopyButton text={link} done="Anyone with the link can review this hand.">
        Copy Link
      </CopyButton>
      <CopyButton text={study.record} done="The text record is ready to paste.">
        Copy Record
      </CopyButton>
      <Button variant="secondary" size="sm" onClick={() => download('texas42.txt', study.record)}>
        <Download /> Download Record
      </Button>
      <ReachNote link={link} />
    </Panel>
  );
}
