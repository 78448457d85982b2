# Trees, networks, parsimony and the partial Mantel test from ape, phangorn and vegan, and files as ape and phangorn write them.
suppressMessages({ library(ape); library(phangorn); library(vegan) })
given <- jsonlite::fromJSON(file("stdin"))
set.seed(1)
labels <- given$labels
named <- function(values) as.dist(matrix(values, length(labels), dimnames = list(labels, labels)))
first <- named(given$first); second <- named(given$second); places <- named(given$places)
paths <- function(tree) c(as.dist(cophenetic(tree)[labels, labels]))
written <- function(write) { path <- tempfile(); write(path); paste0(readLines(path), "\n", collapse = "") }

joined <- nj(first)
rooted <- midpoint(joined)
network <- neighborNet(first)$splits
# By the side that lacks the first language.
side <- function(split) {
  inside <- labels %in% attr(network, "labels")[split]
  paste(which(inside != inside[1]) - 1, collapse = ",")
}
weights <- attr(network, "weights")
without <- function(label) {
  others <- setdiff(labels, label)
  RF.dist(unroot(upgma(as.matrix(first)[others, others])), unroot(drop.tip(upgma(first), label)))
}
partial <- mantel.partial(second, first, places, permutations = 49999)

tree <- read.tree(text = given$characters$newick)
cells <- t(given$characters$columns)
rownames(cells) <- letters[1:12]
symbols <- ifelse(cells < 0, "?", cells)
characters <- lapply(seq_len(ncol(symbols)), function(k)
  phyDat(symbols[, k, drop = FALSE], type = "USER", levels = as.character(0:3), ambiguity = "?"))
whole <- phyDat(symbols, type = "USER", levels = as.character(0:3), ambiguity = "?")
binary <- symbols[, seq(1, ncol(symbols), 3)]

cat(jsonlite::toJSON(auto_unbox = TRUE, digits = NA, list(
  versions = sapply(c("ape", "phangorn", "vegan"), function(name) format(packageVersion(name)), simplify = FALSE),
  joinedPaths = paths(joined),
  midpointDepths = node.depth.edgelength(rooted)[match(labels, rooted$tip.label)],
  robinsonFoulds = RF.dist(joined, nj(second)),
  leaveOneOut = unname(sapply(labels, without)),
  deltas = unname(delta.plot(first, plot = FALSE)$delta.bar),
  splits = as.list(setNames(weights, sapply(network, side))[weights > 1e-6]),
  partialMantel = list(r = partial$statistic, p = partial$signif),
  steps = sapply(characters, function(character) sankoff(tree, character)),
  consistency = CI(tree, whole, cost = 1 - diag(4)),
  retention = RI(tree, whole, cost = 1 - diag(4)),
  treeFiles = list(
    newick = written(function(path) write.tree(joined, path)),
    nexus = written(function(path) write.nexus(joined, file = path)),
    "nexus without a table of names" = written(function(path) write.nexus(joined, rooted, file = path, translate = FALSE))
  ),
  matrixFiles = list(
    phylip = written(function(path) writeDist(first, path)),
    nexus = written(function(path) writeDist(first, path, format = "nexus")),
    csv = written(function(path) write.csv(as.matrix(first), path)),
    table = written(function(path) write.table(as.matrix(first), path))
  ),
  tableFile = written(function(path) write.nexus.data(binary, path, format = "standard", charsperline = 4))
)))
