functions:
  - name: example.com/cases/settings/function_key/good.Ledger.Note
    is: nonidempotent
    key: ref
