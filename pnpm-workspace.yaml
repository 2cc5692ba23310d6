packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: true
  workerd: true
  sharp: false
updateNotifier: false
