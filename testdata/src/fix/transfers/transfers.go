// Package transfers sends bodies that a timeout on the whole call would cut off, each beside one that it would not.
package transfers

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"os"

	"github.com/go-resty/resty/v2"
)

type stream struct{ io.Reader }

// Resty has no setting for the headers alone.
func PutObject(url string, content io.Reader) error {
	_, err := resty.New().R().SetBody(&stream{content}).Put(url)
	return err
}

// A value is encoded in memory.
func PutJSON(url string, fields map[string]string) error {
	_, err := resty.New().R().SetBody(fields).Put(url)
	return err
}

// Its callers may give it anything.
func Store(url string, content io.Reader) (*http.Response, error) {
	return http.Post(url, "application/octet-stream", content)
}

// The form is in memory, but holds a file.
func Attach(url string, content []byte) (*http.Response, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, _ := form.CreateFormFile("file", "backup.tar")
	part.Write(content)
	form.Close()
	return http.Post(url, form.FormDataContentType(), &body)
}

// Only its name shows how large a part is.
func UploadPart(url string, part []byte) (*http.Response, error) {
	return http.Post(url, "application/octet-stream", bytes.NewReader(part))
}

func Backup(url string, file *os.File) (*http.Response, error) { return put(url, file) }

// Its caller gives it a file.
func put(url string, body io.Reader) (*http.Response, error) {
	client := &http.Client{}
	return client.Post(url, "application/octet-stream", body)
}

func Rename(url string, name []byte) (*http.Response, error) {
	var body io.Reader
	if name != nil {
		body = bytes.NewReader(name)
	}
	return call(url, body)
}

// Its caller gives it a few bytes.
func call(url string, body io.Reader) (*http.Response, error) {
	client := &http.Client{}
	return client.Post(url, "text/plain", body)
}
