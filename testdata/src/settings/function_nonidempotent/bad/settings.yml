functions:
  - name: example.com/cases/settings/function_nonidempotent/bad.Ledger.Note
    is: nonidempotent
