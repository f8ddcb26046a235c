functions:
  - name: example.com/cases/settings/function_key/bad.Ledger.Note
    is: nonidempotent
    key: ref
