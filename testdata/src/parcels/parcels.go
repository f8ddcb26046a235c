// Package parcels is a made-up SDK that the catalog does not list. It is a
// module of its own, so that the fixtures see it as a dependency.
package parcels

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"example.com/parcels/faults"
)

// ErrThrottled is the error of a 429.
var ErrThrottled = errors.New("too many requests")

type Client struct {
	HTTP    *http.Client
	region  string
	seconds int
}

type Option func(*Client)

func WithRegion(region string) Option { return func(c *Client) { c.region = region } }

// WithTimeout sets a limit that travels with each request, and not on the HTTP client.
func WithTimeout(seconds int) Option { return func(c *Client) { c.seconds = seconds } }

func WithHTTPClient(hc *http.Client) Option { return func(c *Client) { c.HTTP = hc } }

func New(options ...Option) *Client {
	c := &Client{HTTP: &http.Client{}}
	for _, option := range options {
		option(c)
	}
	return c
}

// SetTransport replaces the transport of the client.
func (c *Client) SetTransport(rt http.RoundTripper) { c.HTTP.Transport = rt }

func (c *Client) Track(id string) error { return c.do("GET", "/parcels/"+id) }

func (c *Client) Whereabouts(id string) error { return c.do("POST", "/whereabouts/"+id) }

func (c *Client) Ship(id string) error { return c.do("POST", "/shipments?parcel="+id) }

// ShipAndTrack makes two requests.
func (c *Client) ShipAndTrack(id string) error {
	if err := c.Ship(id); err != nil {
		return err
	}
	return c.Track(id)
}

// A Query selects scans. With a WaitIndex, the server answers only once it has a later one.
type Query struct{ After, WaitIndex uint64 }

func (c *Client) Scans(q *Query) error { return c.list("/scans/", q) }

func (c *Client) list(path string, q *Query) error {
	return c.do("GET", path+strconv.FormatUint(max(q.After, q.WaitIndex), 10))
}

// Weigh gives up on a scale that does not answer.
func (c *Client) Weigh(id string) error {
	done := make(chan error, 1)
	go func() { done <- c.do("GET", "/weights/"+id) }()
	select {
	case err := <-done:
		return err
	case <-time.After(time.Minute):
		return errors.New("the scale does not answer")
	}
}

// Connect returns a Client that sends through hc, or through a default if hc is nil.
func Connect(hc *http.Client) *Client {
	if hc == nil {
		hc = &http.Client{}
	}
	return &Client{HTTP: hc}
}

// A Config is the other way to set a Client up.
type Config struct {
	Region     string
	HTTPClient *http.Client
}

// Open returns a Client that sends through the configured HTTP client, or through a default.
func Open(config *Config) *Client {
	if config.HTTPClient == nil {
		config.HTTPClient = &http.Client{}
	}
	return &Client{HTTP: config.HTTPClient, region: config.Region}
}

// A Printer sets its client's timeout whenever it builds a request.
type Printer struct {
	http    *http.Client
	Timeout time.Duration
}

func NewPrinter() *Printer { return &Printer{&http.Client{}, time.Minute} }

func (p *Printer) request(path string, signed bool) (*http.Request, error) {
	if signed {
		if err := p.send("/time", false); err != nil {
			return nil, err
		}
	}
	p.http.Timeout = p.Timeout
	return http.NewRequest("GET", "https://post.example.com"+path, nil)
}

func (p *Printer) send(path string, signed bool) error {
	req, err := p.request(path, signed)
	if err == nil {
		_, err = p.http.Do(req.WithContext(context.Background()))
	}
	return err
}

// Label returns the signed request for a parcel's label.
func (p *Printer) Label(id string) (*http.Request, error) { return p.request("/labels/"+id, true) }

// NewID returns a random id.
func NewID() string { return rand.Text() }

// Fetch reads a page, for as long as a schedule allows.
func Fetch(hc *http.Client, url string, schedule interface{ Continue() bool }) (err error) {
	for schedule.Continue() {
		if _, err = hc.Get(url); err == nil {
			break
		}
	}
	return err
}

// FetchThrice reads a page in up to three attempts.
func FetchThrice(hc *http.Client, url string) (err error) {
	for range 3 {
		if _, err = hc.Get(url); err == nil {
			break
		}
	}
	return err
}

var telemetry *http.Client

// ReportThrough sets the client for the SDK's telemetry.
func ReportThrough(hc *http.Client) { telemetry = hc }

// OpenFeed connects to the feed of scans through the caller's dialler.
func OpenFeed(dial func() (net.Conn, error)) (conn net.Conn, err error) {
	for range 3 {
		if conn, err = dial(); err == nil {
			break
		}
	}
	return conn, err
}

func (c *Client) do(method, path string) error {
	req, err := http.NewRequest(method, "https://post.example.com"+path, nil)
	if err != nil {
		return err
	}
	req.Header.Set("Region", c.region)
	req.Header.Set("Request-Timeout", strconv.Itoa(c.seconds))
	resp, err := c.HTTP.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusTooManyRequests {
		return ErrThrottled
	}
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}

// Locate asks where a parcel is, for ten seconds at most.
func Locate(ctx context.Context, hc *http.Client, id string) error {
	return LocateWithin(ctx, hc, id, 10*time.Second)
}

// LocateWithin is Locate with a limit of the caller's.
func LocateWithin(ctx context.Context, hc *http.Client, id string, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, "GET", "https://post.example.com/places/"+id, nil)
	if err == nil {
		_, err = hc.Do(req)
	}
	return err
}

// A Scanner makes its client at its first scan.
type Scanner struct{ http *http.Client }

// Scan brings both its client and its context.
func (s *Scanner) Scan(id string) error { return s.ScanContext(context.Background(), id) }

// ScanContext brings only its client.
func (s *Scanner) ScanContext(ctx context.Context, id string) error {
	if s.http == nil {
		s.http = &http.Client{}
	}
	req, err := http.NewRequestWithContext(ctx, "GET", "https://post.example.com/scans/"+id, nil)
	if err != nil {
		return err
	}
	_, err = s.http.Do(req)
	return err
}

// Migrate brings the tables that the SDK keeps up to date.
func Migrate(db *sql.DB) error { return Prune(db) }

// Prune drops what the SDK has kept of delivered parcels.
func Prune(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM parcels WHERE delivered")
	return err
}

// Exchange sends a request, and leaves its status to the caller.
func Exchange(hc *http.Client, req *http.Request) (*http.Response, []byte, error) {
	resp, err := hc.Do(req)
	if err != nil {
		return nil, nil, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return resp, body, err
}

// A Depot keeps parcels in a database of its own.
type Depot struct{ DB *sql.DB }

func OpenDepot() (*Depot, error) {
	db, err := sql.Open("pgx", "postgres://depot/parcels")
	return &Depot{db}, err
}

func (d *Depot) Empty() error {
	_, err := d.DB.Exec("DELETE FROM parcels")
	return err
}

// Ping has its failure named by a package that is not followed.
func Ping(hc *http.Client) error {
	resp, err := hc.Get("https://parcels.example.com/depots")
	if err != nil {
		return faults.Unreachable(err)
	}
	return resp.Body.Close()
}
