exclude: ["*_mock.go"]
