functions:
  - name: example.com/cases/settings/function_fallback/bad.Runner.Run
    is: fallback
