# Add to the project's azure.yaml, and copy the four scripts into hooks/.
hooks:
  predeploy:
    posix:
      shell: sh
      run: hooks/predeploy.sh
    windows:
      shell: pwsh
      run: hooks/predeploy.ps1
  postdeploy:
    # Without `interactive`, azd shows only the report's last lines, and only while the hook runs.
    posix:
      shell: sh
      run: hooks/postdeploy.sh
      interactive: true
    windows:
      shell: pwsh
      run: hooks/postdeploy.ps1
      interactive: true
