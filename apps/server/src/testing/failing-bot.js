export default ({ level }) => (level === 'easy' ? new Promise(() => {}) : process.exit(1));
