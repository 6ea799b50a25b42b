# Over job: one that succeeded, and whose link gave no content.
job: {value: {stage: succeeded, artifact: {opened: null, bytes: null, media_type: null}}}
