package catalog

const (
	// DefaultRouter is the variable that serves where no handler is given.
	DefaultRouter = "net/http.DefaultServeMux"

	verbs        = "Get Head Post Put Patch Delete Options Connect Trace"
	capitalVerbs = "GET HEAD POST PUT PATCH DELETE OPTIONS"
)

var servers = []*Library{
	{
		Name: "net/http", Packages: "net/http",
		Types: []Type{
			{Names: "ServeMux", Routing: Wrapping},
			{Names: "Server", Fields: map[string]Setting{"Handler": Handler, "BaseContext": Context, "ConnContext": Context}},
		},
		Vars: map[string]Func{"DefaultServeMux": {New: "ServeMux"}},
		Funcs: []Func{
			{Names: "NewServeMux", New: "ServeMux"},
			{Names: "Handle HandleFunc", From: variable(DefaultRouter), Op: Route},
			{On: "ServeMux", Names: "Handle HandleFunc", Op: Route},
			{Names: "ListenAndServe ListenAndServeTLS", Op: Serve, Arg: last},
			{Names: "Serve ServeTLS", Op: Serve, Arg: arg(1)},
			{On: "Server", Names: "ListenAndServe* Serve ServeTLS", Op: Serve, Arg: recv(Handler)},
			{On: "Handler HandlerFunc ServeMux", Names: "ServeHTTP", Op: Dispatch},
			{Names: "TimeoutHandler", Op: DeadlineHandler, Arg: arg(1)},
			{Names: "StripPrefix", Op: Itself, Arg: arg(1)},
			{Names: "MaxBytesHandler AllowQuerySemicolons", Op: Itself},
		},
	},
	{
		Name: "chi", Packages: "github.com/go-chi/chi github.com/go-chi/chi/v5", Module: "github.com/go-chi/chi",
		Types: []Type{{Names: "Mux", Routing: Wrapping}},
		Funcs: []Func{
			{Names: "NewRouter NewMux", New: "Mux"},
			{On: "Mux Router", Names: "Use", Add: Settings{Middleware: arg(0)}},
			{On: "Mux Router", Names: "With Group Route", Op: Subrouter},
			{On: "Mux Router", Names: verbs + " Handle HandleFunc Method MethodFunc Mount", Op: Route},
			{On: "Mux", Names: "ServeHTTP", Op: Dispatch},
		},
	},
	{
		Name: "chi", Packages: "github.com/go-chi/chi/middleware github.com/go-chi/chi/v5/middleware",
		Funcs: []Func{{Names: "Timeout", Op: DeadlineMiddleware}, {Names: "*", Op: PlainMiddleware}},
	},
	{
		Name: "gorilla/mux", Packages: "github.com/gorilla/mux",
		Types: []Type{{Names: "Router", Routing: Wrapping}},
		Funcs: []Func{
			{Names: "NewRouter", New: "Router"},
			{On: "Router", Names: "Use", Add: Settings{Middleware: arg(0)}},
			{On: "Router", Names: "Handle HandleFunc", Op: Route},
			{On: "Router", Names: "ServeHTTP", Op: Dispatch},
		},
	},
	{
		Name: "gin", Packages: "github.com/gin-gonic/gin", Module: "github.com/gin-gonic/gin",
		Types: []Type{
			{Names: "Engine RouterGroup", Fields: map[string]Setting{"RouterGroup": Self}, Routing: Chaining},
			{Names: "Context", Fields: map[string]Setting{"Request": Request}},
		},
		Funcs: []Func{
			{Names: "New Default", New: "Engine", Merge: merge(last)},
			{Names: "WrapH WrapF", Op: Itself},
			{Names: "Logger* Recovery* CustomRecovery* BasicAuth*", Op: PlainMiddleware},
			{On: "Engine RouterGroup IRoutes", Names: "Use", Add: Settings{Middleware: arg(0)}},
			{On: "RouterGroup IRouter", Names: "Group", Op: Subrouter},
			{On: "RouterGroup IRoutes", Names: capitalVerbs + " Any Handle Match", Op: Route},
			{On: "Engine", Names: "Run RunTLS RunListener", Op: Serve},
			{On: "Engine", Names: "Handler", Op: Itself},
			{On: "Engine", Names: "ServeHTTP", Op: Dispatch},
		},
	},
	{
		Name: "echo", Packages: "github.com/labstack/echo/v[45]", Module: "github.com/labstack/echo",
		Types: []Type{{Names: "Echo Group", Routing: Wrapping}, {Names: "Context"}},
		Funcs: []Func{
			{Names: "New", New: "Echo"},
			{Names: "WrapHandler", Op: Itself},
			{On: "Echo Group", Names: "Use Pre", Add: Settings{Middleware: arg(0)}},
			{On: "Echo Group", Names: "Group", Op: Subrouter},
			{On: "Echo Group", Names: capitalVerbs + " CONNECT TRACE Any Add Match", Op: Route},
			{On: "Echo", Names: "Start StartTLS StartAutoTLS", Op: Serve},
			{On: "Echo", Names: "ServeHTTP", Op: Dispatch},
			{On: "Context", Names: "Request", Returns: recv(Request)},
			{On: "Context", Names: "SetRequest", Set: Settings{Request: arg(0)}},
		},
	},
	{
		Name: "echo", Packages: "github.com/labstack/echo/v[45]/middleware",
		Funcs: []Func{{Names: "Timeout* ContextTimeout*", Op: DeadlineMiddleware}, {Names: "*", Op: PlainMiddleware}},
	},
	{
		Name: "fiber", Packages: "github.com/gofiber/fiber/v[23]", Module: "github.com/gofiber/fiber",
		Types: []Type{{Names: "App Group", Routing: Chaining}, {Names: "Ctx DefaultCtx"}},
		Funcs: []Func{
			{Names: "New", New: "App"},
			{On: "App Group Router", Names: "Use", Add: Settings{Middleware: arg(0)}},
			{On: "App Group Router", Names: "Group Route", Op: Subrouter},
			{On: "App Group Router", Names: verbs + " All Add Mount", Op: Route},
			{On: "App", Names: "Listen ListenTLS Listener", Op: Serve},
			{On: "Ctx DefaultCtx", Names: "Context UserContext RequestCtx", Returns: recv(Request, Context)},
			{On: "Ctx DefaultCtx", Names: "SetContext SetUserContext", From: recv(Request), Set: Settings{Context: arg(0)}},
		},
	},
	{
		Name: "fiber", Packages: "github.com/gofiber/fiber/v[23]/middleware/timeout",
		Funcs: []Func{{Names: "New NewWithContext", Op: DeadlineHandler, Arg: arg(1)}},
	},
	{
		Name: "fiber", Packages: "github.com/gofiber/fiber/v[23]/middleware/*",
		Funcs: []Func{{Names: "New", Op: PlainMiddleware}},
	},
	{
		Name: "cobra", Packages: "github.com/spf13/cobra",
		Types: []Type{{
			Names: "Command", Routing: Commands,
			Fields: map[string]Setting{"Run": Handler, "RunE": Handler, "PreRun": Hooks, "PreRunE": Hooks, "PersistentPreRun": Middleware, "PersistentPreRunE": Middleware},
		}},
		Funcs: []Func{
			{On: "Command", Names: "AddCommand", Add: Settings{Routes: arg(0)}},
			{On: "Command", Names: "SetContext", Set: Settings{Context: arg(0)}},
			{On: "Command", Names: "ExecuteContext ExecuteContextC", Set: Settings{Context: arg(0)}, Op: Serve},
			{On: "Command", Names: "Execute ExecuteC", Op: Serve},
			{On: "Command", Names: "Context", Returns: recv(Context)},
		},
	},
}

// ContextOf returns what follows a handler's parameter of a type to give the request's context, or "".
func ContextOf(typ string) string {
	switch typ {
	case HTTPRequest:
		return ".Context()"
	case "github.com/gin-gonic/gin.Context":
		return ".Request.Context()"
	case "github.com/labstack/echo/v4.Context", "github.com/labstack/echo/v5.Context":
		return ".Request().Context()"
	}
	return ""
}
