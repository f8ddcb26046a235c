package catalog

// errorInterfaces gives the outcomes whose errors have a method.
var errorInterfaces = map[string]Outcomes{
	"error":                     Failures,
	"interface{Timeout}":        Network,
	"interface{Temporary}":      Network,
	"interface{SQLState}":       Of(Conflict, Duplicate),
	"interface{StatusCode}":     Statuses,
	"interface{HTTPStatusCode}": Statuses,
	"interface{GRPCStatus}":     Failures,
}

var standard = []*Library{
	{
		Name: "context", Packages: "context golang.org/x/net/context",
		Funcs: []Func{
			{Names: "Background TODO", Op: Background},
			{Names: "WithTimeout WithTimeoutCause", Op: WithTimeout},
			{Names: "WithDeadline WithDeadlineCause", Op: WithDeadline},
			{Names: "WithCancel WithCancelCause", Op: WithCancel},
			{Names: "WithoutCancel", Op: WithoutCancel},
			{Names: "WithValue", Op: WithValues},
			{Names: "Cause", Op: ContextErr},
			{Names: "AfterFunc", Op: AfterFunc},
			{On: "Context", Names: "Done", Op: ContextDone},
			{On: "Context", Names: "Err", Op: ContextErr},
			{On: "Context", Names: "Deadline", Op: ContextDeadline},
			{On: "Context", Names: "Value", Op: ContextValue},
		},
		Errors: map[string]Outcomes{"DeadlineExceeded": Of(Timeout), "Canceled": Of(Canceled)},
	},
	{Name: "context", Packages: "os/signal", Funcs: []Func{{Names: "NotifyContext", Op: WithCancel}}},
	{
		Name: "errgroup", Packages: "golang.org/x/sync/errgroup", Module: "golang.org/x",
		Funcs: []Func{{Names: "WithContext", Op: WithCancel}},
	},
	{
		Name: "OpenTelemetry", Packages: "go.opentelemetry.io/otel/trace", Module: "go.opentelemetry.io",
		Funcs: []Func{{On: "Tracer", Names: "Start", Op: WithValues, Arg: arg(0)}},
	},
	{
		// Nothing that these do matters to the model, and they are large.
		Module: `google.golang.org/protobuf google.golang.org/genproto github.com/golang/protobuf github.com/gogo/protobuf
			github.com/sirupsen/logrus go.uber.org/zap github.com/rs/zerolog github.com/go-logr k8s.io/klog k8s.io/api
			github.com/prometheus/client_golang/prometheus github.com/stretchr/testify`,
	},
	{
		Name: "errors", Packages: "errors github.com/pkg/errors golang.org/x/xerrors github.com/cockroachdb/errors",
		Funcs: []Func{
			{Names: "New", Op: NewError},
			{Names: "Errorf Newf", Op: Errorf},
			{Names: "Join Wrap Wrapf WithStack WithMessage WithMessagef", Op: WrapError},
			{Names: "Is", Op: ErrorsIs},
			{Names: "As AsType", Op: ErrorsAs},
			{Names: "Unwrap Cause", Op: Itself},
		},
	},
	{
		Name: "errors", Packages: "go.uber.org/multierr github.com/hashicorp/go-multierror",
		Funcs: []Func{{Names: "Append Combine", Op: WrapError}, {Names: "AppendInto", Op: CollectError}, {On: "Error", Names: "ErrorOrNil", Op: Itself}},
	},
	{
		Name: "fmt", Packages: "fmt",
		Funcs: []Func{
			{Names: "Errorf", Op: Errorf},
			{Names: "Sprintf", Op: Sprintf},
			{Names: "Sprint", Op: Concatenate, Arg: text("")},
			{Names: "Print*", Op: Inert},
		},
	},
	{Name: "log", Packages: "log log/slog", Funcs: []Func{{Names: "Print* Debug* Info* Warn* Error* Log*", Op: Inert}}},
	{
		Name: "strings", Packages: "strings",
		Funcs: []Func{
			{Names: "Contains HasPrefix HasSuffix", Op: Contains},
			{Names: "EqualFold", Op: EqualFold},
			{Names: "ToLower ToUpper", Op: ChangeCase},
			{Names: "TrimSuffix TrimPrefix", Op: TrimAffix},
			{Names: "TrimSpace TrimRight TrimLeft Trim Clone", Op: Itself},
			{Names: "Join", Op: Concatenate, Arg: arg(1)},
			{Names: "NewReader", Op: NewStream},
			{On: "Reader", Names: "Seek Reset", Op: Rewind},
		},
	},
	{
		Name: "bytes", Packages: "bytes",
		Funcs: []Func{
			{Names: "NewReader NewBuffer NewBufferString", Op: NewStream},
			{On: "Reader Buffer", Names: "Seek Reset", Op: Rewind},
			{On: "Buffer", Names: "ReadFrom", Op: Drain, Arg: arg(0)},
			{On: "Buffer Reader", Names: "WriteTo", Op: Drain},
		},
	},
	{Name: "cmp", Packages: "cmp", Funcs: []Func{{Names: "Or", Op: FirstSet}}},
	{Name: "path", Packages: "path", Funcs: []Func{{Names: "Join", Op: Concatenate, Arg: text("/")}}},
	{
		Name: "slices", Packages: "slices maps",
		Funcs: []Func{
			{Names: "Contains ContainsFunc", Op: ListContains},
			{Names: "Concat", Op: Append},
			{Names: "Clip", Op: Itself},
			{Names: "All Values Backward", Op: Enumerate},
			{Names: "Reverse", Op: Reorder},
			{Names: "Clone", From: arg(0), Copy: true},
		},
	},
	{Name: "slices", Packages: "maps", Funcs: []Func{{Names: "Copy", Op: MapSetAll}}},
	{
		Name: "io", Packages: "io io/ioutil",
		Funcs: []Func{
			{Names: "ReadAll ReadFull ReadAtLeast", Op: Drain},
			{Names: "Copy CopyN CopyBuffer", Op: Drain, Arg: arg(1)},
			{Names: "NewSectionReader Pipe", Op: NewStream},
			{On: "Reader", Names: "Read", Op: Drain},
			{On: "Seeker", Names: "Seek", Op: Rewind},
			{On: "Closer", Names: "Close", Op: Inert},
		},
		Errors: map[string]Outcomes{"EOF": Of(Reset), "ErrUnexpectedEOF": Of(Reset)},
	},
	{
		Name: "os", Packages: "os",
		Funcs: []Func{
			{Names: "Open OpenFile", Op: NewStream},
			{Names: "IsTimeout", Test: Of(Timeout), Shallow: true},
			{Names: "Getpid Hostname", Op: OfProcess},
			{On: "File", Names: "Seek", Op: Rewind},
			{On: "File", Names: "Read WriteTo", Op: Drain},
		},
		Errors: map[string]Outcomes{"ErrDeadlineExceeded": Of(Timeout), "SyscallError": Of(Reset, Refused)},
	},
	{
		Name: "syscall", Packages: "syscall",
		// The constants go by number, on Linux and on macOS.
		Errors: map[string]Outcomes{
			"Errno": Of(Reset, Refused), "32": Of(Reset), "104": Of(Reset), "54": Of(Reset),
			"111": Of(Refused), "61": Of(Refused), "110": Of(Timeout), "60": Of(Timeout),
		},
	},
	{
		Name: "time", Packages: "time",
		Funcs: []Func{
			{Names: "Sleep", Op: Sleep},
			{Names: "After Tick", Op: After},
			{Names: "NewTimer NewTicker", Op: NewTimer},
			{Names: "AfterFunc", Op: AfterFunc},
			{Names: "Now Since Until", Op: Now},
			{On: "Timer Ticker", Names: "Reset", Op: ResetTimer},
			{On: "Timer Ticker", Names: "Stop", Op: Inert},
			{On: "Time", Names: "Add", Op: AddTime},
			{On: "Time", Names: "Format Truncate Date Year Month Day YearDay ISOWeek", Op: CutTime},
		},
	},
	{Name: "reflect", Packages: "reflect", Funcs: []Func{{Names: "Select", Op: SelectAny}}},
	{Name: "sync", Packages: "sync", Funcs: []Func{
		{Names: "OnceFunc OnceValue OnceValues", Op: Once},
		{On: "Once", Names: "Do", Op: DoOnce},
		{On: "Cond", Names: "Wait", Op: SelectAny},
		{On: "Mutex RWMutex", Names: "*", Op: Inert},
	}},
	{
		Name: "net", Packages: "net",
		Funcs: []Func{
			{Names: "Dial DialTimeout DialTCP", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
			{On: "Dialer", Names: "Dial DialContext", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
		},
		Errors: map[string]Outcomes{"Error": Network, "OpError": Network, "DNSError": Of(Refused), "ErrClosed": Of(Reset)},
	},
	{
		Name: "x/crypto/ssh", Packages: "golang.org/x/crypto/ssh",
		Funcs: []Func{
			{Names: "Dial", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
			{On: "Client", Names: "Dial DialContext", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
		},
	},
	{
		Name: "crypto/tls", Packages: "crypto/tls",
		Types: []Type{{Names: "handshake"}},
		Funcs: []Func{
			{Names: "Dial", New: "handshake", Send: &Send{Protocol: Dial, Judge: Safe, Client: subject}},
			{Names: "DialWithDialer", Send: &Send{Protocol: Dial, Judge: Safe, Client: unknown}},
		},
	},
	{
		Name: "net/smtp", Packages: "net/smtp",
		Types: []Type{{Names: "relay"}},
		Funcs: []Func{
			{Names: "SendMail", New: "relay", Send: &Send{Protocol: Mail, Judge: Unsafe, Client: subject}},
			{Names: "Dial", New: "relay", Send: &Send{Protocol: Dial, Judge: Safe, Client: subject}},
			{On: "Client", Names: "Data", Send: &Send{Protocol: Mail, Judge: Unsafe, Client: unknown}},
		},
	},
	{
		Name: "net/url", Packages: "net/url",
		Types: []Type{{Names: "URL", Fields: map[string]Setting{"Path": URL}}},
		Funcs: []Func{
			{Names: "Parse ParseRequestURI", New: "URL", Set: Settings{URL: arg(0)}},
			{Names: "JoinPath", Op: Concatenate, Arg: text("/")},
			{On: "URL", Names: "JoinPath", Op: Concatenate, Arg: text("/")},
			{On: "URL", Names: "Parse ResolveReference", Op: Concatenate, Arg: text("")},
			{On: "URL", Names: "String", Op: Concatenate, Arg: text("")},
			{On: "Values", Names: "Set Add", Op: MapSet},
			{On: "Values", Names: "Get", Op: MapGet},
		},
		Errors: map[string]Outcomes{"Error": Network | Of(Canceled)},
	},
}

var generators = []*Library{
	{
		Name: "uuid", Packages: "uuid github.com/google/uuid github.com/gofrs/uuid github.com/gofrs/uuid/v* github.com/satori/go.uuid github.com/pborman/uuid",
		Funcs: []Func{
			{Names: "New NewString NewRandom* NewUUID NewV1* NewV4* NewV6* NewV7* NewDCE*", Op: Generate},
			{Names: "Must", Op: Itself},
		},
	},
	{Name: "ulid", Packages: "github.com/oklog/ulid github.com/oklog/ulid/v2", Funcs: []Func{{Names: "Make New MustNew*", Op: Generate}}},
	{Name: "xid", Packages: "github.com/rs/xid", Funcs: []Func{{Names: "New NewWithTime", Op: Generate}}},
	{Name: "ksuid", Packages: "github.com/segmentio/ksuid", Funcs: []Func{{Names: "New NewRandom*", Op: Generate}}},
	{Name: "go-nanoid", Packages: "github.com/matoous/go-nanoid/v2", Funcs: []Func{{Names: "New Must Generate MustGenerate", Op: Generate}}},
	{Name: "shortuuid", Packages: "github.com/lithammer/shortuuid/v*", Funcs: []Func{{Names: "New NewWithAlphabet NewWithEncoder", Op: Generate}}},
	{Name: "snowflake", Packages: "github.com/bwmarrin/snowflake", Funcs: []Func{{On: "Node", Names: "Generate", Op: Generate}}},
	{Name: "sonyflake", Packages: "github.com/sony/sonyflake", Funcs: []Func{{On: "Sonyflake", Names: "NextID", Op: Generate}}},
	{Name: "nuid", Packages: "github.com/nats-io/nuid", Funcs: []Func{{Names: "Next", Op: Generate}}},
	{Name: "go-uuid", Packages: "github.com/hashicorp/go-uuid", Funcs: []Func{{Names: "GenerateUUID", Op: Generate}}},
	{
		Name: "apimachinery", Packages: "k8s.io/apimachinery/pkg/util/uuid k8s.io/apimachinery/pkg/util/rand",
		Funcs: []Func{{Names: "NewUUID String Int*", Op: Generate}},
	},
	{
		Name: "rand", Packages: "crypto/rand math/rand math/rand/v2",
		Funcs: []Func{
			{Names: "Text Read Int* Uint* Float* N NormFloat64 ExpFloat64 Perm", Op: Generate},
			{On: "Rand", Names: "Read Int* Uint* Float* NormFloat64 ExpFloat64 Perm", Op: Generate},
			{On: "Source* ChaCha8 PCG", Names: "Int63 Uint64", Op: Generate},
		},
		Vars: map[string]Func{"Reader": {Op: Generate}},
	},
	{Name: "sync/atomic", Packages: "sync/atomic", Funcs: []Func{
		{Names: "Add*", Op: Generate},
		{On: "Int* Uint*", Names: "Add", Op: Generate},
	}},
}

// IsStream reports whether values of a type are used up by being read.
func IsStream(typ string) bool {
	return Matches("bytes.Buffer bytes.Reader strings.Reader os.File io.* bufio.Reader mime/multipart.File", typ)
}

// ReadsAt reports whether a stream of a type, or of one that is not known, may be read at an offset.
func ReadsAt(typ string) bool {
	return typ == "" || Matches("bytes.Reader strings.Reader os.File io.SectionReader mime/multipart.File "+minioGo+".Object", typ)
}
