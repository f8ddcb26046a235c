// Package app is silent: feed sees the request without it.
package app

import (
	"net/http"

	"example.com/cases/endlessretry/call_through_third_package/bad/feed"
	"example.com/cases/endlessretry/call_through_third_package/bad/rpc"
)

func Run(hc *http.Client) {
	reader := feed.Reader{RPC: &rpc.Client{HTTP: hc}}
	reader.Read()
}
