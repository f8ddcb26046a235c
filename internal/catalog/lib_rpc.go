package catalog

import (
	"slices"
	"strings"
	"time"
)

const (
	// GRPCCallOption is the type of the options that one call of gRPC is given.
	GRPCCallOption = "google.golang.org/grpc.CallOption"
	grpcConn       = "google.golang.org/grpc.ClientConnInterface"
	gaxCallOption  = "github.com/googleapis/gax-go/v2.CallOption"
	kubeTyped      = "k8s.io/client-go/kubernetes/typed/core/v1"
	connectGo      = "connectrpc.com/connect"
	// ServiceConfigType is the type of the policies that a [ServiceConfig] gives.
	ServiceConfigType = "google.golang.org/grpc.serviceConfig"
)

// Generated code and a project's own interfaces are known by their shape, in any package.
var (
	shapes       = &Library{Name: "gRPC"}
	grpcClient   = &Func{New: "google.golang.org/grpc.generatedClient", Set: Settings{Inner: arg(0)}, library: shapes}
	grpcUnary    = &Func{Send: &Send{Protocol: GRPC, Judge: ByMethodName}, library: shapes}
	grpcStream   = &Func{Send: &Send{Protocol: GRPC, Lingers: true}, library: shapes}
	connectUnary = &Func{Send: &Send{Protocol: GRPC, Judge: ByMethodName, Client: unknown}, library: &Library{Name: "connect-go"}}
	// Most calls of Google Cloud's clients have a timeout by default.
	cloudUnary = &Func{Final: true, Send: &Send{Protocol: GRPC, Judge: ByMethodName, Client: unknown}, library: &Library{Name: "Google Cloud"}}
	entRead    = &Func{Final: true, Send: &Send{Protocol: SQL, Judge: Reads, Client: unknown, Flushes: true}, library: &Library{Name: "ent"}}
	entWrite   = &Func{Final: true, Send: &Send{Protocol: SQL, Client: unknown, Flushes: true}, library: entRead.library}
	doer       = &Func{From: arg(0), Send: sendHTTP, library: &Library{Name: "net/http"}}
)

// A Shape is a signature, by the names of its types.
type Shape struct {
	Name, Receiver string
	// Params leaves out the receiver.
	Params, Results []string
	// Abstract says that the first result is an interface or a generic stream.
	Abstract bool
	// Fails says that the last result is an error.
	Fails, TakesOnlyContext bool
	// Mirror says that it is the method of a project's interface, which may stand for a library's client.
	Mirror bool
}

// FindShape returns the entry of a function that its signature gives away, or nil.
func FindShape(s Shape) *Func {
	if entry := mirrored(s); entry != nil {
		return entry
	}
	if len(s.Params) == 0 || len(s.Results) == 0 {
		return nil
	}
	_, result := Split(s.Results[0])
	switch lastParam := s.Params[len(s.Params)-1]; {
	case len(s.Params) == 1 && lastParam == HTTPRequest && s.Results[0] == HTTPResponse && len(s.Results) == 2:
		return doer
	case len(s.Params) == 1 && (lastParam == grpcConn || strings.HasSuffix(lastParam, "/grpc.ClientConn")) && s.Abstract && s.Name == "New"+result:
		return grpcClient
	case lastParam == connectGo+".Request" && s.Results[0] == connectGo+".Response" && strings.HasSuffix(s.Receiver, "Client"):
		return connectUnary
	case lastParam == gaxCallOption && strings.HasSuffix(s.Receiver, "Client") && s.Fails && !s.Abstract:
		return cloudUnary
	case s.Mirror && s.Fails && Matches("*Interface", s.Receiver) && slices.ContainsFunc(s.Params, isKubeOptions):
		return FindFunc(kubeTyped, s.Receiver, s.Name, "") // the client of a custom resource is generated like the built-in ones
	case s.Fails && s.TakesOnlyContext && Matches("?*Query", s.Receiver) && Matches("All Only First Count Exist IDs OnlyID FirstID", s.Name):
		return entRead
	case s.Fails && s.TakesOnlyContext && Matches("?*Create ?*CreateBulk ?*Update ?*UpdateOne ?*Delete ?*DeleteOne ?*UpsertOne ?*UpsertBulk", s.Receiver) && Matches("Save Exec", s.Name):
		return entWrite
	case lastParam != GRPCCallOption || s.Receiver == "" || len(s.Results) != 2:
		return nil
	case s.Abstract:
		return grpcStream
	}
	return grpcUnary
}

func isKubeOptions(typ string) bool {
	return Matches("k8s.io/apimachinery/pkg/apis/meta/v1.*Options", typ)
}

// clientsOf returns the libraries whose clients take or return the types of a package.
func clientsOf(pkg string) []*Library {
	libraries := lookup(pkg).libraries
	for _, lib := range libraries {
		if lib.Serves != "" {
			return lookup(lib.Serves).libraries
		}
	}
	return libraries
}

// mirrored returns the effect that has the method's name in a library whose types the method uses.
func mirrored(s Shape) *Func {
	if !s.Mirror {
		return nil
	}
	if s.Name == "Rebind" && len(s.Params) == 1 && len(s.Results) == 1 {
		return FindFunc("github.com/jmoiron/sqlx", "DB", s.Name, "")
	}
	types := slices.Concat(s.Results, s.Params)
	// These take a context, a destination and a query, and name no type of their library.
	if Matches("GetContext SelectContext", s.Name) && len(s.Params) == 4 {
		types = append(types, "github.com/jmoiron/sqlx.DB")
	}
	for _, typ := range types {
		pkg, _ := Split(typ)
		for _, lib := range clientsOf(pkg) {
			for i := range lib.Funcs {
				if f := &lib.Funcs[i]; f.On != "" && f.Send != nil && f.Send.Protocol != HTTP && f.Names != "*" && Matches(f.Names, s.Name) {
					return f
				}
			}
		}
	}
	return nil
}

var rpc = []*Library{
	{
		Name: "gRPC", Packages: "google.golang.org/grpc", Module: "google.golang.org/grpc",
		Types: []Type{
			{Names: "ClientConn generatedClient"},
			{
				Names: "serviceConfig", Layers: []Kind{TimeLimit, Retries},
				Retry: Retry{Default: 1, Max: 5, DefaultWait: 100 * time.Millisecond, Jitters: true, UsesContext: true},
			},
		},
		Funcs: []Func{
			{Names: "NewClient Dial", New: "ClientConn", Set: Settings{URL: arg(0)}, Merge: merge(last)},
			{Names: "DialContext", New: "ClientConn", Set: Settings{URL: arg(1)}, Merge: merge(last)},
			{Names: "WithContextDialer WithDialer", Set: Settings{Dialer: arg(0)}},
			{Names: "WithChainUnaryInterceptor", Add: Settings{Policies: arg(0)}},
			{Names: "WithUnaryInterceptor", Set: Settings{Outermost: arg(0)}},
			{Names: "WithDefaultServiceConfig", Set: Settings{ServiceConfig: arg(0)}},
			{Names: "Code", Op: StatusCode},
			{Names: "WithDisableRetry", Set: Settings{Off: yes}},
			{Names: "WithDefaultCallOptions", Add: Settings{Params: arg(0)}},
			{On: "ClientConn", Names: "WaitForStateChange", Op: SelectAny},
			{On: "ClientConn ClientConnInterface", Names: "Invoke", Send: &Send{Protocol: GRPC, Judge: ByMethodName, Statement: arg(1)}},
		},
	},
	{
		Name: "gRPC", Packages: "google.golang.org/grpc/status google.golang.org/grpc/internal/status",
		Funcs: []Func{
			{Names: "Code", Op: StatusCode},
			{Names: "FromError Convert", Op: Itself},
			{Names: "Error Errorf New Newf", Op: NewStatus},
			{On: "Status", Names: "Code", Op: StatusCode},
			{On: "Status", Names: "Err", Op: Itself},
		},
	},
	{
		Name: "gRPC", Packages: "google.golang.org/grpc/metadata",
		Funcs: []Func{
			{Names: "AppendToOutgoingContext NewOutgoingContext", Op: WithValues},
			{Names: "Pairs New", Op: Itself},
			{On: "MD", Names: "Copy", Op: Itself},
			{On: "MD", Names: "Set Append", Op: MapSet},
		},
	},
	{
		Name: "go-grpc-middleware", Module: "github.com/grpc-ecosystem/go-grpc-middleware",
		Packages: "github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry github.com/grpc-ecosystem/go-grpc-middleware/retry",
		Types: []Type{{
			Names: "interceptor", Layers: retrying,
			Retry: Retry{Repeats: Of(Reset, Status429), UsesContext: true, DefaultWait: 50 * time.Millisecond, Jitters: true},
		}},
		Funcs: []Func{
			{Names: "UnaryClientInterceptor", New: "interceptor", Merge: merge(last)},
			{Names: "WithMax", Set: Settings{Attempts: arg(0)}},
			{Names: "Disable", Set: Settings{Attempts: num(0)}},
			{Names: "WithCodes", Set: Settings{Codes: arg(0)}},
			{Names: "WithRetriable", Add: Settings{Tests: arg(0)}},
			{Names: "WithPerRetryTimeout", Set: Settings{EachLimit: arg(0)}},
			{Names: "WithBackoff", Set: Settings{Schedule: arg(0)}},
			{Names: "BackoffLinear BackoffExponential", Set: Settings{Wait: arg(0), Jitter: no}},
			{Names: "Backoff*WithJitter*", Set: Settings{Wait: arg(0), Jitter: arg(1)}},
		},
	},
	{
		Name: "go-grpc-middleware", Packages: "github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/timeout",
		Types: []Type{{Names: "interceptor", Layers: timingOut, Manner: Cancels}},
		Funcs: []Func{{Names: "UnaryClientInterceptor", New: "interceptor", Set: Settings{Limit: arg(0)}}},
	},
	{
		Name: "go-grpc-middleware", Packages: "github.com/grpc-ecosystem/go-grpc-middleware",
		Types: []Type{{Names: "chain"}},
		Funcs: []Func{{Names: "ChainUnaryClient", New: "chain", Add: Settings{Policies: arg(0)}}},
	},
	{
		Name: "connect-go", Packages: connectGo,
		Types: []Type{{Names: "Client"}, {Names: "Request", Fields: map[string]Setting{"Msg": Body}}},
		Funcs: []Func{
			{Names: "NewClient", New: "Client", Merge: merge(last), Set: Settings{Inner: arg(0), URL: arg(1)}},
			{Names: "WithClientOptions WithOptions", Merge: merge(arg(0))},
			{Names: "WithIdempotency", Set: Settings{Idempotent: arg(0)}},
			{Names: "WithInterceptors", Add: Settings{Policies: unknown}},
			{Names: "NewRequest", New: "Request", Set: Settings{Body: arg(0), Header: fresh("net/http.Header")}},
			{On: "Request", Names: "Header", Returns: recv(Header)},
			{On: "Client", Names: "CallUnary", Send: &Send{Protocol: GRPC, Judge: ByMethodName, Statement: recv(URL)}},
			{On: "Client", Names: "Call*Stream*", Send: &Send{Protocol: GRPC, Lingers: true}},
			{Names: "CodeOf", Op: StatusCode},
			{On: "Error", Names: "Code", Op: StatusCode},
			{Names: "NewError", Op: NewError},
		},
		Errors: map[string]Outcomes{"Error": Failures},
	},
}
