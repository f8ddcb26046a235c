functions:
  - name: example.com/cases/settings/function_nonidempotent/good.Ledger.Other
    is: nonidempotent
