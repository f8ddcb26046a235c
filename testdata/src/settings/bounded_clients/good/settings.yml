bounded-clients: [net/http.DefaultClient]
