checks: [-freshkey]
