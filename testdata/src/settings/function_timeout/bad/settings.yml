functions:
  - name: example.com/cases/settings/function_timeout/bad.Runner.Run
    is: timeout
