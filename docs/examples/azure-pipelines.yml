# A template of steps for a Linux agent with Go. Include it after the deploy, as docs/pipelines.md shows.
parameters:
  - name: serviceConnection
    type: string
  - name: url
    type: string
  - name: call
    type: string
  - name: audience
    type: string
    default: ""
  - name: wait
    type: string
    default: 3m
  - name: source
    type: string
    default: tools/mcpdoctor

steps:
  - bash: |
      set -eu
      GOWORK=off go build -C "$MCPDOCTOR_SOURCE" -o "$AGENT_TEMPDIRECTORY/mcpdoctor-bin/" ./cmd/mcpdoctor
      echo "##vso[task.prependpath]$AGENT_TEMPDIRECTORY/mcpdoctor-bin"
    displayName: Build mcpdoctor
    env:
      MCPDOCTOR_SOURCE: ${{ parameters.source }}

  - task: AzureCLI@2
    displayName: Check the MCP server
    env:
      MCP_URL: ${{ parameters.url }}
      MCP_CALL: ${{ parameters.call }}
      MCP_AUDIENCE: ${{ parameters.audience }}
      MCP_WAIT: ${{ parameters.wait }}
    inputs:
      azureSubscription: ${{ parameters.serviceConnection }}
      scriptType: bash
      scriptLocation: inlineScript
      inlineScript: |
        set -eu
        # The task has just signed in. A federated sign-in expires within minutes; tokens in az's cache do not.
        for resource in ${MCP_AUDIENCE:+"$MCP_AUDIENCE"} https://management.core.windows.net/ https://api.loganalytics.io; do
          az account get-access-token --resource "$resource" --output none || true # The check says what it then lacks.
        done

        reports=$(mktemp -d "$AGENT_TEMPDIRECTORY/mcpdoctor.XXXXXX")
        echo "##vso[task.setvariable variable=mcpdoctorReports]$reports"
        code=0
        mcpdoctor check --call="$MCP_CALL" --wait="$MCP_WAIT" ${MCP_AUDIENCE:+"--audience=$MCP_AUDIENCE"} \
          --record="$reports/recording.json" --output="markdown=$reports/mcpdoctor.md" --output="junit=$reports/junit.xml" \
          -- "$MCP_URL" || code=$?

        if [ -f "$reports/mcpdoctor.md" ]; then
          echo "##vso[task.uploadsummary]$reports/mcpdoctor.md"
          echo "##vso[artifact.upload artifactname=mcpdoctor]$reports/recording.json"
        fi
        exit "$code"

  - task: PublishTestResults@2
    displayName: Publish the check's results
    condition: and(succeededOrFailed(), ne(variables['mcpdoctorReports'], ''))
    inputs:
      testResultsFormat: JUnit
      testResultsFiles: junit.xml
      searchFolder: $(mcpdoctorReports)
      testRunTitle: mcpdoctor
