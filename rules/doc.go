// Package rules judges evidence. Each rule is a row of one table and a pure
// function of the evidence: no network, files, clock or environment.
//
// A file's prefix is its role:
//
//   - engine_ is the table, the forms of a check, folding, the verdict, and the wording of findings and commands.
//   - evidence_ holds the readings that several layers share, such as what a reply means and which log lines are history.
//   - config_, network_, platform_, signin_, protocol_, session_, tools_ and job_ hold the rows, layer by layer.
//
// Start with [Rule], then [Table.Diagnose], then the rows of network_connection.go.
package rules
