exclude: [legacy]
