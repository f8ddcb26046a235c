// Package loops has hand-written retries with several faults each.
package loops

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Page struct{ Status int }

func Endless(ctx context.Context, url string) (Page, error) {
	for {
		resp, err := client.Get(url)
		if err != nil {
			log.Print(err)
			continue
		}
		resp.Body.Close()
		return Page{resp.StatusCode}, nil
	}
}

// The last attempt returns from within, so a break would report success.
func LastIsSpecial(url string, tries int) error {
	for i := 1; i <= tries; i++ {
		_, err := client.Post(url+"/orders", "text/plain", nil)
		if err == nil {
			break
		}
		if i == tries {
			return err
		}
		time.Sleep(time.Second)
	}
	return nil
}

func Sleepy(ctx context.Context, url string) (err error) {
	for range 3 {
		if _, err = client.Get(url); err == nil {
			return nil
		}
		// Let it recover.
		time.Sleep(time.Second) // long enough
	}
	return fmt.Errorf("get: %w", err)
}

func Spent(url string, data []byte) error {
	body := bytes.NewReader(data)
	for i := 0; i < 3; i++ {
		req, _ := http.NewRequest(http.MethodPut, url, body)
		if _, err := client.Do(req); err == nil {
			return nil
		}
	}
	return errors.New("not stored")
}

type Transport struct{ next http.RoundTripper }

func (t Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for i := 0; i < 3; i++ {
		if resp, err = t.next.RoundTrip(req); err == nil {
			break
		}
	}
	return resp, err
}

func Order(ctx context.Context, url string) error {
	c := &http.Client{Timeout: time.Second, Transport: Transport{http.DefaultTransport}}
	req, _ := http.NewRequestWithContext(ctx, http.MethodPost, url+"/orders", nil)
	_, err := c.Do(req)
	return err
}

// The loop makes only repeats, so each of its rounds waits.
func Primed(url string) error {
	_, err := client.Get(url)
	for i := 0; i < 2 && err != nil; i++ {
		_, err = client.Get(url)
	}
	return err
}
