# Prints the results of leaps, step and lm on one CSV table, as one JSON array [section, case] per line.
# The last column is the target. Term indices count from 0. Called by reference_results.py.
library(leaps)

data <- read.csv(commandArgs(trailingOnly = TRUE)[1], header = FALSE)
term_count <- ncol(data) - 1
names(data) <- c(paste0("x", seq_len(term_count)), "y")

format_array <- function(items) paste0("[", paste(items, collapse = ", "), "]")
format_numbers <- function(values) format_array(sprintf("%.10g", values))
print_case <- function(section, ...) {
  fields <- c(...)
  cat(sprintf('["%s", {%s}]\n', section, paste0('"', names(fields), '": ', fields, collapse = ", ")))
}

for (method in c("exhaustive", "forward", "backward")) {
  path <- summary(regsubsets(y ~ ., data, nvmax = term_count, method = method))
  terms <- apply(path$which[, names(data)[seq_len(term_count)]], 1, function(row) format_numbers(which(row) - 1))
  print_case("leaps",
    method = dQuote(method, FALSE), terms = format_array(terms), rss = format_numbers(path$rss),
    adj_r2 = format_numbers(path$adjr2), cp = format_numbers(path$cp), bic = format_numbers(path$bic)
  )
}

full <- lm(y ~ ., data)
for (score in c("aic", "bic")) {
  for (start in c("empty", "full")) {
    model <- step(if (start == "full") full else lm(y ~ 1, data),
      scope = list(lower = ~1, upper = formula(full)), k = if (score == "aic") 2 else log(nrow(data)), trace = 0
    )
    print_case("step",
      score = dQuote(score, FALSE), start = dQuote(start, FALSE), scores = format_numbers(model$anova$AIC),
      terms = format_numbers(sort(match(names(coef(model))[-1], names(data))) - 1)
    )
  }
}

coefficients <- coef(summary(full))
print_case("lm",
  estimates = format_numbers(coefficients[, 1]), standard_errors = format_numbers(coefficients[, 2]),
  t = format_numbers(coefficients[, 3]), p = format_numbers(coefficients[, 4]),
  lower = format_numbers(confint(full)[, 1]), upper = format_numbers(confint(full)[, 2]),
  r2 = sprintf("%.10g", summary(full)$r.squared), f = sprintf("%.10g", summary(full)$fstatistic[1])
)
