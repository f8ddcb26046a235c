checks: [all]
