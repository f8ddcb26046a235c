functions:
  - name: example.com/cases/settings/function_bulkhead/bad.Runner.Run
    is: bulkhead
