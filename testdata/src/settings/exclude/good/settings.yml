exclude: ["sho*.go"]
