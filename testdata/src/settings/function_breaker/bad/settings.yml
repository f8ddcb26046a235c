functions:
  - name: example.com/cases/settings/function_breaker/bad.Runner.Run
    is: breaker
