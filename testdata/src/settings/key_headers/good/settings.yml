key-headers: [x-once]
