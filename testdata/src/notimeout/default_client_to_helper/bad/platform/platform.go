// Package platform is part of a tree that is reported: http.Get uses the default client, which nothing bounds.
package platform

const KeysURL = "https://auth.example.com/jwks.json"
