/** Settings under which Node reports this version of glibc, or none, as it does with musl. */
export function withGlibc(version) {
  const report = JSON.stringify({ header: { glibcVersionRuntime: version } });
  const script = encodeURIComponent(`process.report.getReport = () => (${report});`);
  return { NODE_OPTIONS: `--import=data:text/javascript,${script}` };
}
