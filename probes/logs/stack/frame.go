package stack

import (
	"bytes"

	"mcpdoctor/probes/evidence"
	"mcpdoctor/probes/logs/scan"
)

// maxFramePart bounds a frame's file, function and code.
const maxFramePart = 256

type frame struct {
	file, function, code []byte
	line                 int
	library              bool
}

func (f frame) isZero() bool { return len(f.file) == 0 && len(f.function) == 0 }

func (f *frame) equal(other *frame) bool {
	return f.line == other.line && bytes.Equal(f.file, other.file) && bytes.Equal(f.function, other.function) && bytes.Equal(f.code, other.code)
}

func (f frame) export() evidence.Frame {
	keep := func(text []byte) string { return string(scan.Clip(text, maxFramePart)) }
	return evidence.Frame{File: keep(f.file), Line: f.line, Function: keep(f.function), Code: keep(f.code)}
}

// IsLibraryFile recognises the places where runtimes and package managers keep others' code.
func IsLibraryFile(file []byte) bool {
	if scan.ContainsAny(file, "-packages", "node_modules", `\Lib\`, "@v") ||
		scan.HasAnyPrefix(file, "<", "node:", "internal/", "native", "bun:", "ext:", "/_/", "/rustc/", "runtime/", "net/http/") {
		return true
	}
	for i, c := range file {
		if c == '/' && scan.HasAnyPrefix(file[i+1:], "lib/python", "bin/", "pkg/mod/", "go/src/runtime/", "local/go/", "vendor/", ".cargo/", "cargo/registry/", "azure-functions-host/", ".yarn/") {
			return true
		}
	}
	return false
}

// libraryNamespaces stand in for the paths that the frames of Java and .NET lack.
var libraryNamespaces = []string{
	"java.", "javax.", "jakarta.", "jdk.", "sun.", "com.sun.", "kotlin", "scala.", "reactor.", "okhttp3.", "okio.", "retrofit2.", "feign.", "redis.", "oracle.", "dev.langchain4j.",
	"org.apache.", "org.springframework.", "org.eclipse.", "org.hibernate.", "org.jboss.", "org.postgresql.", "org.mariadb.", "org.sqlite.", "org.h2.", "org.jooq.", "org.flywaydb.",
	"io.modelcontextprotocol.", "io.netty.", "io.lettuce.", "io.grpc.", "io.vertx.", "io.quarkus.", "io.quarkiverse.", "io.smallrye.", "io.micronaut.", "io.ktor.", "io.r2dbc.",
	"io.opentelemetry.", "io.micrometer.", "com.zaxxer.", "com.mysql.", "com.mongodb.", "com.microsoft.", "com.azure.", "com.google.", "com.fasterxml.", "tools.jackson.",
	"com.amazonaws.", "software.amazon.", "com.openai.", "com.rabbitmq.",
	"System.", "Microsoft.", "Azure.", "ModelContextProtocol.", "Npgsql.", "MySql", "StackExchange.", "MongoDB.", "Amazon.", "Google.", "OpenAI.", "Grpc.",
	"Newtonsoft.", "Polly.", "Dapper.", "RabbitMQ.", "OpenTelemetry.", "Interop.", "lambda_method",
}

// cutLine takes "file:12" and "file:12:34" apart.
func cutLine(location []byte) (file []byte, line int) {
	for range 2 {
		colon := bytes.LastIndexByte(location, ':')
		number, rest, found := scan.CutNumber(location[colon+1:], 9)
		if colon < 0 || !found || len(rest) > 0 {
			break
		}
		location, line = location[:colon], number
	}
	return location, line
}

// frameAt reads what follows "at ", and tells the runtime by its form.
func frameAt(text []byte) (f frame, runtime evidence.Runtime) {
	text = bytes.TrimRight(text[len("at "):], " {,")
	open := bytes.IndexByte(text, '(')
	if open <= 0 || text[open-1] == ' ' {
		return nodeFrame(text), evidence.Node
	}
	f.function, runtime = text[bytes.LastIndexByte(text[:open], '/')+1:open], evidence.DotNet
	f.library = scan.HasAnyPrefix(f.function, libraryNamespaces...)
	within, rest, _ := scan.Cut(text[open+1:], ")")
	if _, location, found := scan.Cut(rest, " in "); found {
		file, number, _ := scan.Cut(location, ":line ")
		f.file, f.library = file, f.library || scan.HasPrefix(file, "/_/")
		f.line, _, _ = scan.CutNumber(number, 9)
	} else if scan.ContainsAny(within, ".java", ".kt", ".scala", "Native Method", "Unknown Source") {
		f.file, f.line = cutLine(within)
		f.library = f.library || scan.Contains(rest, ".jar!/:") // Spring Boot nests only its dependencies as jars
		runtime = evidence.Java
	}
	return f, runtime
}

// nodeFrame reads "async handle (file:///app/server.js:12:20)", or the place alone.
func nodeFrame(text []byte) (f frame) {
	location := bytes.TrimPrefix(text, []byte("async "))
	if function, within, named := scan.Cut(location, " ("); named {
		f.function, location = function, bytes.TrimSuffix(within, []byte(")"))
	}
	f.file, f.line = cutLine(bytes.TrimPrefix(location, []byte("file://")))
	f.library = f.line == 0 || IsLibraryFile(f.file)
	return f
}
