# Makes the folder that `npm run package` wraps in a .deb. On its own: npx electron-builder --linux --publish never
appId: tiltbox
productName: Tiltbox
directories:
  output: release
files:
  - dist/**
  - tiltbox.example.toml
asar: true
# The system's loader cannot read an archive.
asarUnpack:
  - '**/*.node'
# Both native modules ship N-API prebuilds.
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
linux:
  target: dir
  executableName: tiltbox
  category: Game
