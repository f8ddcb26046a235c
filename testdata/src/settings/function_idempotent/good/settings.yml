functions:
  - name: example.com/cases/settings/function_idempotent/good.Note
    is: idempotent
