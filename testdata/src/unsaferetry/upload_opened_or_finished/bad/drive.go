// Package drive repeats the POST that adds a finished upload to a collection.
package drive

import (
	"net/http"
	"net/url"
	"time"
)

func Store(hc *http.Client, name string) (err error) {
	for range 3 {
		if err = finishUpload(hc, name); err == nil { // want `POST /files.*\b3\b.*Store`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func finishUpload(hc *http.Client, name string) error {
	resp, err := hc.PostForm("https://drive.example.com/files", url.Values{"name": {name}})
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
