// Command behaviour meets a faulty server on loopback, and prints what came of it.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
	"github.com/sony/gobreaker/v2"
)

var (
	client  = &http.Client{Timeout: time.Minute}
	breaker = gobreaker.NewCircuitBreaker[any](gobreaker.Settings{})
)

func Charge(url string) error {
	return retry.Do(func() error {
		req, _ := http.NewRequest(http.MethodPost, url+"/charges", nil)
		req.Header.Set("Idempotency-Key", uuid.NewString())
		return check(client.Do(req))
	}, retry.Attempts(2))
}

func Order(url string) error {
	return retry.Do(func() error {
		return check(client.Post(url+"/orders", "text/plain", nil))
	}, retry.Attempts(2))
}

func Hang(url string) error { return check(http.Get(url)) }

func Download(url string, to io.Writer) error {
	resp, err := http.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	_, err = io.Copy(to, resp.Body)
	return err
}

func Store(url string, data []byte) error {
	body := bytes.NewReader(data)
	return retry.Do(func() error {
		req, _ := http.NewRequest(http.MethodPut, url, body)
		return check(client.Do(req))
	}, retry.Attempts(2))
}

func Guarded(url string) error {
	_, err := breaker.Execute(func() (any, error) {
		return nil, retry.Do(func() error { return check(client.Get(url)) }, retry.Attempts(2))
	})
	return err
}

func Poll(url string) (err error) {
	for i := 0; i < 5; i++ {
		if err = check(client.Get(url)); err == nil {
			break
		}
	}
	return err
}

func check(resp *http.Response, err error) error {
	if err != nil {
		return err
	}
	resp.Body.Close()
	if resp.StatusCode >= 500 {
		return errors.New(resp.Status)
	}
	return nil
}

// A record is what a server saw.
type record struct {
	sync.Mutex
	keys   map[string]bool
	bodies []string
	times  []time.Time
}

// failing runs a client against a server that does the work and then answers 503.
func failing(run func(url string) error) *record {
	seen := &record{keys: map[string]bool{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		seen.Lock()
		defer seen.Unlock()
		seen.keys[r.Header.Get("Idempotency-Key")] = true
		seen.bodies, seen.times = append(seen.bodies, string(body)), append(seen.times, time.Now())
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer server.Close()
	_ = run(server.URL)
	return seen
}

func main() {
	// The test has fixes insert a timeout of one second.
	const patience = 3 * time.Second
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/hang" {
			select {}
		}
		w.(http.Flusher).Flush()
		time.Sleep(patience / 2)
		fmt.Fprint(w, "whole")
	}))
	hung, downloaded, limit := make(chan error, 1), make(chan string), time.After(patience)
	go func() { hung <- Hang(slow.URL + "/hang") }()
	go func() {
		var file bytes.Buffer
		_ = Download(slow.URL, &file)
		downloaded <- file.String()
	}()
	select {
	case err := <-hung:
		fmt.Println("hang: error", err != nil)
	case <-limit:
		fmt.Println("hang: still waiting")
	}
	fmt.Println("download:", <-downloaded)
	fmt.Println("charges:", len(failing(Charge).keys))
	fmt.Println("orders:", len(failing(Order).bodies))
	fmt.Printf("bodies: %q\n", failing(func(url string) error { return Store(url, []byte("data")) }).bodies)
	failing(Guarded)
	fmt.Println("breaker saw:", breaker.Counts().TotalFailures)
	times := failing(Poll).times
	fmt.Println("loop took:", times[len(times)-1].Sub(times[0]))
}
