key-headers: [X-Once]
