// Package files is silent: it drops the last name of the path.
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
	names := strings.Split(node.Path, "/")
	next.Path = strings.Join(names[:len(names)-1], "/")
	return Nearest(hc, next)
}
