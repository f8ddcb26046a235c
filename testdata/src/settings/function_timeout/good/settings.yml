functions:
  - name: example.com/cases/settings/function_timeout/good.Runner.Run
    is: timeout
