package timeouts

import (
	"io"
	web "net/http"
	"os"
	clock "time"
)

// Download must survive a large file.
func Download(url string, to *os.File) (clock.Time, error) {
	resp, err := web.Get(url)
	if err != nil {
		return clock.Time{}, err
	}
	defer resp.Body.Close()
	_, err = io.Copy(to, resp.Body)
	return clock.Now(), err
}

func Mirror(url string, to *os.File) error {
	client := web.Client{
		// Few hosts.
		Transport: &web.Transport{MaxIdleConns: 2},
	}
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	_, err = io.Copy(to, resp.Body)
	return err
}
