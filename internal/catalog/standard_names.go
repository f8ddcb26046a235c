package catalog

// The model gives these types of the standard library a meaning of its own.
const (
	HTTPClient     = "net/http.Client"
	HTTPRequest    = "net/http.Request"
	HTTPResponse   = "net/http.Response"
	HTTPHeader     = "net/http.Header"
	HTTPHandler    = "net/http.Handler"
	ResponseWriter = "net/http.ResponseWriter"
	// NoBody is the type of the value that stands for an empty body.
	NoBody = "net/http.noBody"
	// HTTPTransport is the type that opens connections.
	HTTPTransport = "net/http.Transport"

	NetConn       = "net.Conn"
	Reader        = "io.Reader"
	ReadCloser    = "io.ReadCloser"
	LimitedReader = "io.LimitedReader"
	MultiReader   = "io.MultiReader"
	Writer        = "io.Writer"
	ContextType   = "context.Context"
	CancelFunc    = "context.CancelFunc"
	OSSignal      = "os.Signal"
)

// Patterns for [Matches], of packages and functions of the standard library.
const (
	// Environment matches the packages whose answers may change while the program runs.
	Environment = "os sync/atomic flag"
	// Parsers matches the functions that fail on an empty text.
	Parsers = "strconv.Atoi strconv.Parse* time.ParseDuration net/http.ParseTime"
	// Containers matches the packages whose values keep what they are given, for users out of sight.
	Containers = "sync sync/atomic container/list"
	// Parents matches the functions that return a path's parent.
	Parents = "path.Dir path/filepath.Dir"
	// ContextCauses matches the functions that say why a context has ended.
	ContextCauses = "context.Context.Err context.Cause"
)
