// Package files is silent: it goes up to the parent, which is another target.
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
	next.Path = path.Dir(node.Path)
	return Nearest(hc, next)
}
