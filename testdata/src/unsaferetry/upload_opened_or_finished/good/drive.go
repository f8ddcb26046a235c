// Package drive is silent: an upload session that is opened twice lapses unused.
package drive

import (
	"net/http"
	"net/url"
	"time"
)

func Store(hc *http.Client, name string) (err error) {
	for range 3 {
		if err = initUpload(hc, name); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func initUpload(hc *http.Client, name string) error {
	resp, err := hc.PostForm("https://drive.example.com/files", url.Values{"name": {name}})
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
