bounded-clients: [example.com/other.Client]
