// Package config reads clients' configuration files and azd projects. It runs
// nothing that they name, and its errors never quote a value.
//
// [ReadClientFile] lists a file's servers (client.go, entry.go). [ReadProject] walks a folder
// (tree.go) for such files, for the variables that fill them in (azd.go, variables.go), and
// for the Python packages that a deployment installs (python.go, manifests.go, requirement.go).
package config
