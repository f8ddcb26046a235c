functions:
  - name: example.com/cases/settings/function_limiter/bad.Runner.Run
    is: limiter
