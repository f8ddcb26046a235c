functions:
  - name: example.com/cases/settings/function_retry/bad.Runner.Run
    is: retry
    attempts: 7
