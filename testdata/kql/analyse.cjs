// Checks KQL with Microsoft's analyser, against the schemas in tables.json.
// Reads a JSON list of queries on standard input, and prints a list of complaints for each.
"use strict";
const fs = require("node:fs");
require("@kusto/language-service-next/bridge");
require("@kusto/language-service-next/Kusto.Language.Bridge");

/** @type {Record<string, string>} */
const schemas = require("./tables.json");
const { GlobalState, KustoCode, Symbols } = Kusto.Language;
const tables = Object.entries(schemas).map(([name, schema]) => Symbols.TableSymbol.From(schema).WithName(name));
const globals = GlobalState.Default.WithDatabase(new Symbols.DatabaseSymbol.ctor("workspace", tables));

/**
 * @param {string} query
 * @returns {string[]}
 */
function complaints(query) {
  const diagnostics = KustoCode.ParseAndAnalyze(query, globals).GetDiagnostics();
  return Bridge.toArray(diagnostics).map((d) => `${d.Message} at "${query.slice(d.Start, d.Start + 60)}"`);
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(complaints)));
