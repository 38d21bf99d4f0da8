export default ({ view, level }) => (level === 'easy' ? view.legal[0] : process.exit(1));
