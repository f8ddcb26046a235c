// Package files is silent: a helper takes it up to the parent.
package files

import (
	"net/http"
	"path"
	"strings"
)

type Node struct{ Path string }

func Nearest(hc *http.Client, node *Node) (*http.Response, error) {
	resp, err := hc.Get("https://files.example.com/stat/" + node.Path)
	if err == nil || path.Base(node.Path) == "/" || !strings.Contains(node.Path, "/") {
		return resp, err
	}
	next := &Node{}
	next.Path = parent(node.Path)
	return Nearest(hc, next)
}

func parent(name string) string { return path.Dir(name) }
