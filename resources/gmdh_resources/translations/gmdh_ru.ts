<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>gmdh</name>
    <message>
      <source>A selection row's quality E is the mean score of this many of its best models.</source>
      <extracomment />
      <translation type="vanished">Качество E ряда селекции — средняя оценка такого числа его лучших моделей.</translation>
    </message>
    <message>
      <source>In “{column}”, spellings that differ only in capitals, spaces or a final point were joined: {texts}.</source>
      <extracomment />
      <translation type="vanished">В столбце «{column}» объединены написания, различающиеся только регистром, пробелами или точкой в конце: {texts}.</translation>
    </message>
    <message>
      <source>In “{column}”, the stars after numbers were left off.</source>
      <extracomment />
      <translation type="vanished">В столбце «{column}» отброшены звёздочки после чисел.</translation>
    </message>
    <message>
      <source>In “{column}”, the unit “{unit}” was left off.</source>
      <extracomment />
      <translation type="vanished">В столбце «{column}» отброшена единица измерения «{unit}».</translation>
    </message>
    <message>
      <source>Models and coefficients (CSV)</source>
      <extracomment />
      <translation type="vanished">Модели и коэффициенты (CSV)</translation>
    </message>
    <message numerus="yes">
      <source>Most of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment />
      <translation type="vanished">
        <numerusform>Почти вся ошибка приходится на {count} строку: {rows}. Исправьте или исключите её.</numerusform>
        <numerusform>Почти вся ошибка приходится на {count} строки: {rows}. Исправьте или исключите их.</numerusform>
        <numerusform>Почти вся ошибка приходится на {count} строк: {rows}. Исправьте или исключите их.</numerusform>
      </translation>
    </message>
    <message>
      <source>Spreadsheet formula (for row 2 of your table)</source>
      <extracomment />
      <translation type="vanished">Формула для ячейки (для строки 2 вашей таблицы)</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic averages them if they are rare.</source>
      <extracomment />
      <translation type="vanished">Что делать, если на период приходится несколько строк. «Авто» усредняет их, если это бывает редко.</translation>
    </message>
    <message>
      <source>With so few rows, using every input predicts better than choosing among them.</source>
      <extracomment />
      <translation type="vanished">Строк так мало, что со всеми факторами прогноз точнее, чем с отобранными.</translation>
    </message>
    <message>
      <source>Workbook with a calculator (Excel)</source>
      <extracomment />
      <translation type="vanished">Книга с калькулятором (Excel)</translation>
    </message>
    <message>
      <source>“--run” must be from 1 to {runs} for this project.</source>
      <extracomment />
      <translation type="vanished">Для этого проекта «--run» должно быть от 1 до {runs}.</translation>
    </message>
    <message>
      <source>Searching for a law</source>
      <extracomment>engine/gmdh_engine/auto/law_selection.py</extracomment>
      <translation>Идёт поиск закона</translation>
    </message>
    <message>
      <source>Automatic</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Авто</translation>
    </message>
    <message>
      <source>Error, with a charge for each term</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Ошибка со штрафом за каждое слагаемое</translation>
    </message>
    <message>
      <source>Finds the inputs, curves and products that matter, and gives one short formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Находит значимые факторы, нелинейности и произведения и даёт одну короткую формулу.</translation>
    </message>
    <message>
      <source>More terms gave no clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Новые слагаемые не дали заметно лучшей формулы.</translation>
    </message>
    <message>
      <source>Most terms</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Максимум слагаемых</translation>
    </message>
    <message>
      <source>Neither curves nor more terms gave a clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Ни нелинейности, ни новые слагаемые не дали заметно лучшей формулы.</translation>
    </message>
    <message>
      <source>Terms in the model</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Слагаемых в модели</translation>
    </message>
    <message>
      <source>The formula fits every row exactly.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Формула точно описывает все строки.</translation>
    </message>
    <message>
      <source>The formula has as many terms as “Most terms” allows. A longer one may fit better.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>В формуле уже столько слагаемых, сколько разрешено в поле «Максимум слагаемых». Более длинная формула может быть точнее.</translation>
    </message>
    <message>
      <source>The formula was fitted on a sample of {rows} rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Формула построена по выборке (строк: {rows}).</translation>
    </message>
    <message>
      <source>The largest number of terms that a model may have.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Наибольшее допустимое число слагаемых в модели.</translation>
    </message>
    <message>
      <source>The terms were chosen on a sample of {rows} rows, then fitted on all rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Слагаемые отобраны по выборке (строк: {rows}), а коэффициенты найдены по всем строкам.</translation>
    </message>
    <message>
      <source>This law fits as well as any longer formula that was tried.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Этот закон описывает данные не хуже любой из проверенных более длинных формул.</translation>
    </message>
    <message>
      <source>Trying curves and products</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Перебор нелинейностей и произведений</translation>
    </message>
    <message>
      <source>Checking on left-out rows</source>
      <extracomment>engine/gmdh_engine/auto/validation.py</extracomment>
      <translation>Проверка на отложенных строках</translation>
    </message>
    <message>
      <source>The target has {classes} classes, and the limit is {limit}. Merge some, or predict it as a number.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>Классов в целевом столбце: {classes}, а предел — {limit}. Объедините часть из них или прогнозируйте его как число.</translation>
    </message>
    <message numerus="yes">
      <source>{count} classes are too rare to both learn and check: {names}. Add rows or merge classes.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>
        <numerusform>{count} класс встречается слишком редко для обучения и проверки: {names}. Добавьте строки или объедините классы.</numerusform>
        <numerusform>{count} класса встречаются слишком редко для обучения и проверки: {names}. Добавьте строки или объедините классы.</numerusform>
        <numerusform>{count} классов встречаются слишком редко для обучения и проверки: {names}. Добавьте строки или объедините классы.</numerusform>
      </translation>
    </message>
    <message>
      <source>Error of the chances (log loss)</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Ошибка вероятностей (log loss)</translation>
    </message>
    <message>
      <source>Finding terms for class “{name}”</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Поиск слагаемых для класса «{name}»</translation>
    </message>
    <message>
      <source>The model holds the terms that the search chose for each class.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>В модель вошли слагаемые, отобранные для каждого из классов.</translation>
    </message>
    <message>
      <source>This may take minutes, as each class has a search of its own.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Это может занять несколько минут: для каждого класса идёт свой поиск.</translation>
    </message>
    <message>
      <source>This model tells the classes apart better than the search's own choice.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Эта модель различает классы лучше, чем выбранная при поиске.</translation>
    </message>
    <message>
      <source>The model's terms separate these classes cleanly in the fitted rows: {names}. The size of the coefficients and the chances are then set by a penalty, not by the data.</source>
      <extracomment>engine/gmdh_engine/classification/separation.py</extracomment>
      <translation>Слагаемые модели полностью отделяют эти классы на обучающих строках: {names}. Поэтому величину коэффициентов и вероятности задаёт штраф, а не данные.</translation>
    </message>
    <message>
      <source>No term stands out from chance, but together the inputs do have an effect (p = {p}). “{method}” uses them all.</source>
      <extracomment>engine/gmdh_engine/empty_model.py</extracomment>
      <translation>Ни одно слагаемое не выделяется на фоне случайности, но вместе факторы влияют (p = {p}). Метод «{method}» использует их все.</translation>
    </message>
    <message>
      <source>Agreement for a stable term</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Порог устойчивости слагаемого</translation>
    </message>
    <message>
      <source>Bagging</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Бэггинг</translation>
    </message>
    <message>
      <source>Below 1, each member sees only a random share of the inputs.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Если меньше 1, каждый участник видит лишь случайную часть факторов.</translation>
    </message>
    <message>
      <source>Confidence of the intervals</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Доверительный уровень</translation>
    </message>
    <message>
      <source>Error on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Ошибка на новых строках (OOB)</translation>
    </message>
    <message>
      <source>Fitting the members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Обучение участников</translation>
    </message>
    <message>
      <source>How many models are made, each from its own bootstrap sample.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Сколько моделей построить, каждую по своей бутстреп-выборке.</translation>
    </message>
    <message>
      <source>Members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Участники</translation>
    </message>
    <message>
      <source>Members (bags)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Участников (выборок)</translation>
    </message>
    <message>
      <source>Members also learn from later rows, so a forecast errs more than out of bag.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Участники учатся и на более поздних строках, поэтому ошибка прогноза будет больше, чем OOB-оценка.</translation>
    </message>
    <message>
      <source>Method</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Метод</translation>
    </message>
    <message>
      <source>No row was left out of any sample, so the error is too low. Use more members.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Все строки попали в каждую выборку, поэтому ошибка занижена. Увеличьте число участников.</translation>
    </message>
    <message>
      <source>Repeats a search on resampled rows and joins the models. Steadier, and shows what is luck.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Повторяет поиск на случайных выборках строк и объединяет модели. Даёт более устойчивый результат и показывает, что в нём случайно.</translation>
    </message>
    <message>
      <source>Share of inputs per member (subspace)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Доля факторов у участника (подпространство)</translation>
    </message>
    <message>
      <source>The search that each member repeats.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Поиск, который повторяет каждый участник.</translation>
    </message>
    <message>
      <source>The share of the members that a bootstrap interval covers.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Доля участников, которую охватывает бутстреп-интервал.</translation>
    </message>
    <message>
      <source>The short model holds the terms that this share of the members chose with the same sign.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>В короткую модель входят слагаемые, которые такая доля участников выбрала с одним и тем же знаком.</translation>
    </message>
    <message>
      <source>A member must be a single method, not bagging or a committee.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Участником может быть только отдельный метод, а не бэггинг или комитет.</translation>
    </message>
    <message>
      <source>A positive number for each member, in place of equal or earned weights.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Положительное число для каждого участника вместо равных или вычисленных весов.</translation>
    </message>
    <message>
      <source>How the members agree on a class. Under consensus a row may stay undecided.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Как участники выбирают класс. При консенсусе строка может остаться без решения.</translation>
    </message>
    <message>
      <source>Members' weights</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Веса участников</translation>
    </message>
    <message numerus="yes">
      <source>Stopped with {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>Остановлено: в модели {count} участник.</numerusform>
        <numerusform>Остановлено: в модели {count} участника.</numerusform>
        <numerusform>Остановлено: в модели {count} участников.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model joins {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>Модель объединяет {count} участника.</numerusform>
        <numerusform>Модель объединяет {count} участников.</numerusform>
        <numerusform>Модель объединяет {count} участников.</numerusform>
      </translation>
    </message>
    <message>
      <source>This may take minutes. Stop keeps the members that are finished.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Это может занять несколько минут. Кнопка «Стоп» сохранит уже обученных участников.</translation>
    </message>
    <message>
      <source>Voting</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Голосование</translation>
    </message>
    <message>
      <source>An interval needs at least two numbers in the column.</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Для интервала нужно хотя бы два числа в столбце.</translation>
    </message>
    <message>
      <source>Drawing bootstrap samples</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Построение бутстреп-выборок</translation>
    </message>
    <message>
      <source>Mean</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Среднее</translation>
    </message>
    <message>
      <source>Median</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Медиана</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Стандартное отклонение</translation>
    </message>
    <message>
      <source>A committee needs members. Choose at least one method.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Комитету нужны участники. Выберите хотя бы один метод.</translation>
    </message>
    <message>
      <source>Committee</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Комитет</translation>
    </message>
    <message>
      <source>Error on unseen rows (cross-validation)</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Ошибка на новых строках (кросс-валидация)</translation>
    </message>
    <message>
      <source>Fitting the member “{name}”</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Обучение участника «{name}»</translation>
    </message>
    <message>
      <source>Joins the models of several methods, so that no one method's mistakes decide.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Объединяет модели нескольких методов, чтобы ошибки одного из них не оказались решающими.</translation>
    </message>
    <message>
      <source>The member was stopped before it was checked, so its error is too low.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Участник остановлен до проверки, поэтому его ошибка занижена.</translation>
    </message>
    <message>
      <source>The methods that each give one model.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Методы, каждый из которых даёт одну модель.</translation>
    </message>
    <message>
      <source>Accuracy on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Точность на выборке участника</translation>
    </message>
    <message>
      <source>Accuracy on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Точность на новых строках (OOB)</translation>
    </message>
    <message>
      <source>Error on the member's own sample (RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Ошибка на выборке участника (RMSE)</translation>
    </message>
    <message>
      <source>Error on unseen rows (out-of-bag RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Ошибка на новых строках (OOB, RMSE)</translation>
    </message>
    <message>
      <source>R² on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>R² на выборке участника</translation>
    </message>
    <message>
      <source>R² on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>R² на новых строках (OOB)</translation>
    </message>
    <message>
      <source>Consensus (all must agree)</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Консенсус (согласны все)</translation>
    </message>
    <message>
      <source>Give one positive weight for each member ({members} in all), or none.</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Задайте по одному положительному весу на участника (всего {members}) или не задавайте их вовсе.</translation>
    </message>
    <message>
      <source>Majority</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Большинством</translation>
    </message>
    <message>
      <source>Weighted by accuracy</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>С весами по точности</translation>
    </message>
    <message>
      <source>Arrhenius (temperature in kelvins)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Аррениус (температура в кельвинах)</translation>
    </message>
    <message>
      <source>Damped oscillation</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Затухающие колебания</translation>
    </message>
    <message>
      <source>Decay to a plateau (cooling)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Спад к плато (остывание)</translation>
    </message>
    <message>
      <source>Dose-response (Hill)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Доза — эффект (Хилл)</translation>
    </message>
    <message>
      <source>Exponential decay (half-life)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Экспоненциальный спад (период полураспада)</translation>
    </message>
    <message>
      <source>Exponential growth</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Экспоненциальный рост</translation>
    </message>
    <message>
      <source>Logarithmic curve</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Логарифмическая кривая</translation>
    </message>
    <message>
      <source>Peak (Gaussian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Пик (Гаусс)</translation>
    </message>
    <message>
      <source>Peak (Lorentzian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Пик (Лоренц)</translation>
    </message>
    <message>
      <source>Power law</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Степенной закон</translation>
    </message>
    <message>
      <source>Rise to a plateau</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Рост к плато</translation>
    </message>
    <message>
      <source>S-curve (Gompertz)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S-образная кривая (Гомперц)</translation>
    </message>
    <message>
      <source>S-curve (logistic)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S-образная кривая (логистическая)</translation>
    </message>
    <message>
      <source>Saturation (Michaelis-Menten)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Насыщение (Михаэлис — Ментен)</translation>
    </message>
    <message>
      <source>Sine wave</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Синусоида</translation>
    </message>
    <message>
      <source>Straight line</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Прямая</translation>
    </message>
    <message>
      <source>Two-phase decay</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Двухфазный спад</translation>
    </message>
    <message>
      <source>The data barely determine {names}: very different values fit almost as well. Fix a parameter or measure over a wider range.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>Данные плохо определяют {names}: совсем другие значения подходят почти так же. Закрепите параметр или измерьте в более широком диапазоне.</translation>
    </message>
    <message>
      <source>The data cannot determine {names}: other values fit equally well. Fix a parameter or simplify the formula.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>По этим данным нельзя определить {names}: другие значения подходят так же хорошо. Закрепите параметр или упростите формулу.</translation>
    </message>
    <message>
      <source>A formula can have at most {limit} parameters.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметров в формуле может быть не больше {limit}.</translation>
    </message>
    <message>
      <source>A formula such as a * x / (b + x). A name that is not a column is a parameter to fit.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Формула, например a * x / (b + x). Имя, которого нет среди столбцов, считается подбираемым параметром.</translation>
    </message>
    <message>
      <source>Fits the parameters of a formula that you type, or of a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Подбирает параметры введённой вами формулы или стандартной кривой.</translation>
    </message>
    <message>
      <source>Fitting the parameters</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Подбор параметров</translation>
    </message>
    <message>
      <source>Formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Формула</translation>
    </message>
    <message>
      <source>Only the target's name may stand before the = sign.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Перед знаком = может стоять только имя целевого столбца.</translation>
    </message>
    <message>
      <source>The fit stopped at the bound set for {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Подбор остановился на границе, заданной для {names}.</translation>
    </message>
    <message>
      <source>The formula has no parameter {unknown}. Its parameters are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>В формуле нет параметра {unknown}. Её параметры: {names}.</translation>
    </message>
    <message>
      <source>The formula has no value on some rows. Look for a division by zero, or a logarithm or root of a negative number; leave those rows out or give starting values.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>В некоторых строках формула не имеет значения. Поищите деление на ноль, логарифм или корень из отрицательного числа; исключите эти строки или задайте начальные значения.</translation>
    </message>
    <message>
      <source>The formula names no column. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>В формуле нет ни одного столбца. Столбцы: {names}.</translation>
    </message>
    <message>
      <source>The lower bound of {name} is above its upper bound.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Нижняя граница {name} выше верхней.</translation>
    </message>
    <message>
      <source>The parameters were fitted by least squares.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметры подобраны методом наименьших квадратов.</translation>
    </message>
    <message>
      <source>Type a formula, or pick a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Введите формулу или выберите стандартную кривую.</translation>
    </message>
    <message>
      <source>Your own formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Своя формула</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметр «{option}» не может иметь значение {value}.</translation>
    </message>
    <message>
      <source>A selection row's criterion E is the mean score of this many of its best models.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Критерий E ряда селекции — средняя оценка такого числа его лучших моделей.</translation>
    </message>
    <message>
      <source>Checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Проверочные строки</translation>
    </message>
    <message numerus="yes">
      <source>E is the mean score of a selection row's {count} best models (p_average); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>
        <numerusform>E — средняя оценка {count} лучшей модели ряда селекции (p_average); чем меньше, тем лучше.</numerusform>
        <numerusform>E — средняя оценка {count} лучших моделей ряда селекции (p_average); чем меньше, тем лучше.</numerusform>
        <numerusform>E — средняя оценка {count} лучших моделей ряда селекции (p_average); чем меньше, тем лучше.</numerusform>
      </translation>
    </message>
    <message>
      <source>E is the score of a selection row's best model (p_average = 1); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>E — оценка лучшей модели ряда селекции (p_average = 1); чем меньше, тем лучше.</translation>
    </message>
    <message>
      <source>External criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Внешний критерий</translation>
    </message>
    <message>
      <source>Go on to the last selection row, then take the best one.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Дойти до последнего ряда селекции и затем взять лучший.</translation>
    </message>
    <message>
      <source>How candidates are judged. Each is fitted on the learning rows and checked on the others.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Внешний критерий оценки кандидатов. Каждый строится по обучающим строкам и проверяется на остальных.</translation>
    </message>
    <message>
      <source>How many of a selection row's best models the next row is built from.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Из скольких лучших моделей ряда селекции строится следующий ряд.</translation>
    </message>
    <message>
      <source>Least gain (limit)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Мин. выигрыш (limit)</translation>
    </message>
    <message>
      <source>Models averaged (p_average)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Моделей для оценки E (p_average)</translation>
    </message>
    <message>
      <source>Models carried on</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Свобода выбора</translation>
    </message>
    <message>
      <source>Once the terms are chosen, fit their coefficients on all rows, not only the learning rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>После отбора слагаемых найти их коэффициенты по всем строкам, а не только по обучающим.</translation>
    </message>
    <message>
      <source>Refit on all rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Пересчёт по всем строкам</translation>
    </message>
    <message>
      <source>Search every selection row</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Пройти все ряды селекции</translation>
    </message>
    <message>
      <source>Selection row (terms in the model)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Ряд селекции (слагаемых в модели)</translation>
    </message>
    <message>
      <source>Share of checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Доля проверочных строк</translation>
    </message>
    <message>
      <source>Squared error on all rows, raised for each term</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Квадратичная ошибка на всех строках со штрафом за слагаемые</translation>
    </message>
    <message>
      <source>The least gain (limit) is automatic.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Порог выигрыша (limit) выбирается автоматически.</translation>
    </message>
    <message>
      <source>The least gain (limit) is {limit}.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Порог выигрыша (limit): {limit}.</translation>
    </message>
    <message>
      <source>The search goes on while each selection row lowers the criterion by this much. Automatic asks for more than chance would give.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Поиск идёт, пока каждый ряд селекции снижает критерий на эту величину. «Авто» требует выигрыша больше случайного.</translation>
    </message>
    <message>
      <source>The share of the rows that is set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Доля строк, которая откладывается для проверки кандидатов.</translation>
    </message>
    <message>
      <source>Which rows are set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Какие строки откладываются для проверки кандидатов.</translation>
    </message>
    <message>
      <source>A blend of two criteria (parallel)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Параллельный (два критерия вместе)</translation>
    </message>
    <message>
      <source>Cross-validated error (k-fold)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Ошибка кросс-валидации (k блоков)</translation>
    </message>
    <message>
      <source>Disagreement of coefficients (unbiased coefficients)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Несмещённость коэффициентов (расхождение коэффициентов)</translation>
    </message>
    <message>
      <source>Disagreement on all rows (symmetric unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симметричная несмещённость решений (расхождение на всех строках)</translation>
    </message>
    <message>
      <source>Disagreement on the checking rows (unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Несмещённость решений (расхождение на проверочных строках)</translation>
    </message>
    <message>
      <source>Error of both parts on all rows (symmetric stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симметричная стабильность (ошибка обеих частей на всех строках)</translation>
    </message>
    <message>
      <source>Error of each part on the other (symmetric regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симметричная регулярность (взаимная ошибка двух частей)</translation>
    </message>
    <message>
      <source>Error on all rows (stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Стабильность (ошибка на всех строках)</translation>
    </message>
    <message>
      <source>Error on the checking rows (regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Регулярность (ошибка на проверочных строках)</translation>
    </message>
    <message>
      <source>First criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Первый критерий</translation>
    </message>
    <message>
      <source>How candidates are judged.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Как оцениваются кандидаты.</translation>
    </message>
    <message>
      <source>How many candidates the first criterion passes to the second. 0 passes half of them.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Сколько кандидатов первый критерий передаёт второму. При 0 передаётся половина.</translation>
    </message>
    <message>
      <source>One criterion, then another (sequential)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Последовательный (один критерий, затем другой)</translation>
    </message>
    <message>
      <source>Second criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Второй критерий</translation>
    </message>
    <message>
      <source>Sensitivity to noise on all rows (symmetric noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симметричная помехоустойчивость (чувствительность к шуму на всех строках)</translation>
    </message>
    <message>
      <source>Sensitivity to noise on the checking rows (noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Помехоустойчивость (чувствительность к шуму на проверочных строках)</translation>
    </message>
    <message>
      <source>Shortlist</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Финалистов</translation>
    </message>
    <message>
      <source>The second criterion gets the rest of the weight.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Остальной вес получает второй критерий.</translation>
    </message>
    <message>
      <source>Weight of the first</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Вес первого</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was less than the limit.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>После ряда селекции {best} выигрыш был меньше порога.</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was no more than chance.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>После ряда селекции {best} выигрыш был не больше случайного.</translation>
    </message>
    <message>
      <source>Every selection row that the data allow was searched.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Пройдены все ряды селекции, какие позволяют данные.</translation>
    </message>
    <message>
      <source>No further step improves the model.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ни один следующий шаг не улучшает модель.</translation>
    </message>
    <message>
      <source>No network did better than a plain sum of terms.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ни одна сеть не оказалась лучше простой суммы слагаемых.</translation>
    </message>
    <message>
      <source>Selection row {last} was no better than row {best}.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ряд селекции {last} оказался не лучше ряда {best}.</translation>
    </message>
    <message>
      <source>Selection row {row}</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ряд селекции {row}</translation>
    </message>
    <message>
      <source>The criterion fell to zero, so no other model can do better.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Критерий упал до нуля, поэтому лучшей модели быть не может.</translation>
    </message>
    <message>
      <source>The rows are too few to set some aside, so the criterion is the squared error on all rows, raised for each term.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Строк слишком мало, чтобы отложить часть для проверки, поэтому критерий — квадратичная ошибка на всех строках со штрафом за каждое слагаемое.</translation>
    </message>
    <message>
      <source>The search reached the largest size allowed.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Поиск достиг наибольшего допустимого размера модели.</translation>
    </message>
    <message>
      <source>Every combination (COMBI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Комбинаторный (COMBI)</translation>
    </message>
    <message>
      <source>From selection row {row} on, the search was bounded, so a better model may exist.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Начиная с ряда селекции {row} перебор был ограничен, поэтому может существовать более удачная модель.</translation>
    </message>
    <message>
      <source>Some inputs are so nearly alike that they were not tried together.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Некоторые факторы настолько похожи, что вместе не проверялись.</translation>
    </message>
    <message>
      <source>Tries every combination of terms and keeps the one that does best on unseen rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Полный перебор: проверяет все сочетания слагаемых и оставляет то, которое точнее всего на новых строках.</translation>
    </message>
    <message>
      <source>Adds one term at a time to a few of the best models. Quick with thousands of inputs.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>Добавляет по одному слагаемому к нескольким лучшим моделям. Работает быстро и с тысячами факторов.</translation>
    </message>
    <message>
      <source>Growing the best models (MULTI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>Комбинаторно-селекционный (MULTI)</translation>
    </message>
    <message>
      <source>A network can be built from at most {most} inputs. Use MULTI.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Факторов для сети может быть не более {most}. Используйте MULTI.</translation>
    </message>
    <message>
      <source>Builds layers of small polynomials, each from two of the layer before. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Строит слои небольших полиномов, каждый — из двух полиномов предыдущего слоя. Для нелинейных зависимостей.</translation>
    </message>
    <message>
      <source>Chain of polynomials (RIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Релаксационный итерационный (RIA)</translation>
    </message>
    <message>
      <source>Keep nodes in range</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Держать узлы в диапазоне</translation>
    </message>
    <message>
      <source>Keeps each node near the range of the data, so that an odd row gives no wild answer.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Удерживает каждый узел вблизи диапазона данных, чтобы необычная строка не дала нелепого ответа.</translation>
    </message>
    <message>
      <source>Layered network (MIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Многорядный итерационный (MIA)</translation>
    </message>
    <message>
      <source>Most layers</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Максимум слоёв</translation>
    </message>
    <message>
      <source>Polynomial</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Опорная функция</translation>
    </message>
    <message>
      <source>Quadratic: u, v, uv, u², v²</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Квадратичный: u, v, uv, u², v²</translation>
    </message>
    <message>
      <source>Refines the model with one input at a time, by small polynomials. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Уточняет модель небольшими полиномами, по одному фактору за шаг. Для нелинейных зависимостей.</translation>
    </message>
    <message>
      <source>Selection row (layers in the network)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Ряд селекции (слоёв в сети)</translation>
    </message>
    <message>
      <source>Straight: u, v</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Линейный: u, v</translation>
    </message>
    <message>
      <source>The coefficients come from the learning rows only.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Коэффициенты найдены только по обучающим строкам.</translation>
    </message>
    <message>
      <source>The largest number of layers that a network may have.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Наибольшее допустимое число слоёв в сети.</translation>
    </message>
    <message>
      <source>The terms that each node makes from its two sources, u and v.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Частное описание: слагаемые, которые каждый узел строит из двух своих входов, u и v.</translation>
    </message>
    <message>
      <source>There are too few rows for curves, so the nodes are straight.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Для нелинейностей слишком мало строк, поэтому узлы линейные.</translation>
    </message>
    <message>
      <source>With the product: u, v, uv</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>С произведением: u, v, uv</translation>
    </message>
    <message>
      <source>There are too few rows to use every input, so models were limited to size {size}.</source>
      <extracomment>engine/gmdh_engine/gmdh/subset_levels.py</extracomment>
      <translation>Строк слишком мало для всех факторов, поэтому размер моделей ограничен: не более {size}.</translation>
    </message>
    <message>
      <source>{items} and {rest} more</source>
      <extracomment>engine/gmdh_engine/i18n.py</extracomment>
      <translation>{items} и ещё {rest}</translation>
    </message>
    <message>
      <source>quoted text can only be compared with a text column. A column's name goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>текст в кавычках можно только сравнивать с текстовым столбцом. Имя столбца пишется в квадратных скобках.</translation>
    </message>
    <message>
      <source>there is no column “{column}”. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>столбца «{column}» нет. Столбцы: {names}.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Compare it with a value in quotes.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>«{column}» содержит текст. Сравните его со значением в кавычках.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}”. Its values are: {levels}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>в «{column}» нет значения «{level}». Его значения: {levels}.</translation>
    </message>
    <message>
      <source>a comma only separates a function's values. Write decimals as 0.5.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>запятая только разделяет аргументы функции. Дроби пишите с точкой: 0.5.</translation>
    </message>
    <message>
      <source>a number or a name is missing here.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>здесь не хватает числа или имени.</translation>
    </message>
    <message>
      <source>an operator such as * is missing before “{symbol}”. A column's name with spaces goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>перед «{symbol}» не хватает знака действия, например *. Имя столбца с пробелами пишется в квадратных скобках.</translation>
    </message>
    <message>
      <source>join two comparisons with “and”.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>соедините два сравнения словом «and».</translation>
    </message>
    <message>
      <source>the formula is nested more than {limit} levels deep.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>глубина вложенности формулы больше {limit}.</translation>
    </message>
    <message>
      <source>this ) closes nothing.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>эта скобка ) ничего не закрывает.</translation>
    </message>
    <message>
      <source>this number is too large.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>это число слишком велико.</translation>
    </message>
    <message>
      <source>{name} needs two or more values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>функции {name} нужно не меньше двух аргументов.</translation>
    </message>
    <message numerus="yes">
      <source>{name} needs {count} values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>
        <numerusform>функции {name} нужно {count} значение.</numerusform>
        <numerusform>функции {name} нужно {count} значения.</numerusform>
        <numerusform>функции {name} нужно {count} значений.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a function. To multiply, write *. The functions are: {functions}.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>«{name}» не функция. Для умножения пишите *. Функции: {functions}.</translation>
    </message>
    <message>
      <source>At character {position:d}: {detail}</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>Символ {position:d}: {detail}</translation>
    </message>
    <message>
      <source>the formula is too long. The limit is {limit} characters.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>формула слишком длинная. Предел числа символов: {limit}.</translation>
    </message>
    <message>
      <source>this {symbol} is never closed.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>этот знак {symbol} не закрыт.</translation>
    </message>
    <message>
      <source>“{symbol}” has no meaning in a formula. If it is part of a column's name, put the name in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>знак «{symbol}» в формуле ничего не значит. Если он входит в имя столбца, заключите имя в квадратные скобки.</translation>
    </message>
    <message>
      <source>Errors grow with the target, so the law was fitted to relative errors.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Ошибки растут вместе с целевой величиной, поэтому закон подобран по относительным ошибкам.</translation>
    </message>
    <message>
      <source>Estimated error</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Оценка ошибки</translation>
    </message>
    <message>
      <source>Find a law</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Поиск закона</translation>
    </message>
    <message>
      <source>Finds the short formula that a scientist would write: ratios, powers, decays and waves.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Находит короткую формулу, какую записал бы учёный: отношения, степени, затухания и волны.</translation>
    </message>
    <message>
      <source>Go on searching even if a first quick search finds nothing close to a law.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Продолжать поиск, даже если первый быстрый поиск не нашёл ничего похожего на закон.</translation>
    </message>
    <message>
      <source>No longer formula was clearly better.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Ни одна более длинная формула не оказалась заметно лучше.</translation>
    </message>
    <message>
      <source>Rows very far from the law were given almost no weight in fitting it.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Строки, очень далёкие от закона, почти не учитывались при его подборе.</translation>
    </message>
    <message>
      <source>Symbols in the formula</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Символов в формуле</translation>
    </message>
    <message>
      <source>Thorough search</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Тщательный поиск</translation>
    </message>
    <message>
      <source>All inputs (least squares)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Все факторы (МНК)</translation>
    </message>
    <message>
      <source>Constant term (intercept)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Свободный член (константа)</translation>
    </message>
    <message>
      <source>Every input was used.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Использованы все факторы.</translation>
    </message>
    <message>
      <source>Turn it off only if the target must be zero when every input is zero.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Отключайте, только если при нулевых факторах целевая величина обязана быть нулём.</translation>
    </message>
    <message>
      <source>Uses every input, with no selection. The baseline to compare with.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Использует все факторы без отбора. Отправная точка для сравнения.</translation>
    </message>
    <message numerus="yes">
      <source>{columns} are the same in every row and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Исключено, так как значение во всех строках одно и то же: {columns}.</numerusform>
        <numerusform>Исключено, так как значение во всех строках одно и то же: {columns}.</numerusform>
        <numerusform>Исключено, так как значение во всех строках одно и то же: {columns}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{columns} can be calculated from other inputs and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Исключено, так как вычисляется по другим факторам: {columns}.</numerusform>
        <numerusform>Исключено, так как вычисляется по другим факторам: {columns}.</numerusform>
        <numerusform>Исключено, так как вычисляется по другим факторам: {columns}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sum of squared errors</source>
      <extracomment>engine/gmdh_engine/method.py</extracomment>
      <translation>Сумма квадратов ошибок</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}. Choose one of: {choices}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» не может иметь значение {value}. Выберите одно из: {choices}.</translation>
    </message>
    <message>
      <source>“{option}” must be at least {low}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» должен быть не меньше {low}.</translation>
    </message>
    <message>
      <source>“{option}” must be at most {high}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» должен быть не больше {high}.</translation>
    </message>
    <message>
      <source>A forced or grouped column is not among the inputs.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Обязательного или группируемого столбца нет среди факторов.</translation>
    </message>
    <message numerus="yes">
      <source>Only {count} rows can be used, and a model needs at least {needed}. Add rows.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>Можно использовать лишь {count} строку, а для модели нужно не менее {needed}. Добавьте строки.</numerusform>
        <numerusform>Можно использовать лишь {count} строки, а для модели нужно не менее {needed}. Добавьте строки.</numerusform>
        <numerusform>Можно использовать лишь {count} строк, а для модели нужно не менее {needed}. Добавьте строки.</numerusform>
      </translation>
    </message>
    <message>
      <source>The inputs must be a table with one row for each target value.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Факторы должны быть таблицей с одной строкой на каждое целевое значение.</translation>
    </message>
    <message>
      <source>There are no inputs. Choose at least one.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Факторов нет. Выберите хотя бы один.</translation>
    </message>
    <message>
      <source>There must be one group for each row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>У каждой строки должна быть одна группа.</translation>
    </message>
    <message>
      <source>There must be one name for each input.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>У каждого фактора должно быть одно имя.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} empty cells. Drop those rows or fill them.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>В столбце «{column}» {count} пустая ячейка. Исключите такие строки или заполните их.</numerusform>
        <numerusform>В столбце «{column}» {count} пустые ячейки. Исключите такие строки или заполните их.</numerusform>
        <numerusform>В столбце «{column}» {count} пустых ячеек. Исключите такие строки или заполните их.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds an infinite or vastly large value. Correct it or drop its row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>В столбце «{column}» есть бесконечное или огромное значение. Исправьте его или исключите эту строку.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Turn it into numbers or leave it out.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Столбец «{column}» содержит текст. Замените его числами или исключите столбец.</translation>
    </message>
    <message>
      <source>“{column}” is the same in every row, so there is nothing to predict. Choose another target.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Столбец «{column}» одинаков во всех строках, прогнозировать нечего. Выберите другой целевой столбец.</translation>
    </message>
    <message>
      <source>“{column}” mixes labels with numbers or empty cells. Give every row a label.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>В столбце «{column}» метки смешаны с числами или пустыми ячейками. Задайте метку каждой строке.</translation>
    </message>
    <message>
      <source>An exact search over many inputs can take very long. A quick one may miss the best model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точный поиск при большом числе факторов может идти очень долго. Быстрый может упустить лучшую модель.</translation>
    </message>
    <message>
      <source>An exact search over this many terms may be out of reach. The result will then be the best model found, marked as not exact.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>При таком числе слагаемых точный поиск может оказаться невыполнимым. Тогда результатом станет лучшая из найденных моделей с пометкой «Неточный поиск».</translation>
    </message>
    <message>
      <source>An exact search over this many terms may take very long.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>При таком числе слагаемых точный поиск может идти очень долго.</translation>
    </message>
    <message>
      <source>Effort</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Режим поиска</translation>
    </message>
    <message>
      <source>Exact, however long it takes</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точный, без лимита времени</translation>
    </message>
    <message>
      <source>Exact, unless that takes too long</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точный, если не слишком долго</translation>
    </message>
    <message>
      <source>Folds</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Число блоков</translation>
    </message>
    <message>
      <source>How many of the best models are listed at each step, so that you can choose another.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Сколько лучших моделей показывать на каждом шаге, чтобы можно было выбрать другую.</translation>
    </message>
    <message>
      <source>How many parts cross-validation divides the rows into.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>На сколько частей делятся строки при кросс-валидации.</translation>
    </message>
    <message>
      <source>Models shown</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Моделей в списке</translation>
    </message>
    <message>
      <source>No input helps: the mean alone does as well as any model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Ни один фактор не помогает: простое среднее не хуже любой модели.</translation>
    </message>
    <message>
      <source>Quick, not exact</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Быстрый, неточный</translation>
    </message>
    <message>
      <source>Random seed</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Зерно генератора</translation>
    </message>
    <message>
      <source>Stopped. This is the best model found so far.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Остановлено. Это лучшая из найденных моделей.</translation>
    </message>
    <message>
      <source>The same seed gives the same result.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Начальное значение для случайных чисел: одно и то же зерно даёт тот же результат.</translation>
    </message>
    <message>
      <source>There are too few rows ({rows}) to fit all the terms ({terms}) at once. Use forward selection, or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Строк ({rows}) слишком мало, чтобы оценить сразу все слагаемые ({terms}). Выберите «Прямой отбор» или исключите часть факторов.</translation>
    </message>
    <message>
      <source>This may take minutes. Set “Most terms” or leave some inputs out to make it quicker.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Это может занять несколько минут. Чтобы ускорить, задайте «Максимум слагаемых» или исключите часть факторов.</translation>
    </message>
    <message>
      <source>All rows are in one group, so none are left to check on. Choose another group column.</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Все строки в одной группе, и проверять не на чем. Выберите другой столбец групп.</translation>
    </message>
    <message>
      <source>Alternating rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Чередующиеся строки</translation>
    </message>
    <message>
      <source>Last rows (for time order)</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Последние строки (по времени)</translation>
    </message>
    <message>
      <source>Random rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Случайные строки</translation>
    </message>
    <message>
      <source>The coefficients are not the least-squares fit to all rows, so their errors are approximate.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Коэффициенты не являются МНК-оценками по всем строкам, поэтому их ошибки приблизительны.</translation>
    </message>
    <message>
      <source>The model has as many coefficients as there are rows, so its errors cannot be estimated.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Коэффициентов в модели столько же, сколько строк, поэтому её ошибки оценить нельзя.</translation>
    </message>
    <message>
      <source>The terms were chosen on these same rows, so the p-values and intervals look better than they are.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Слагаемые отобраны по этим же строкам, поэтому p-значения и интервалы выглядят лучше, чем на самом деле.</translation>
    </message>
    <message>
      <source>Looking for good models</source>
      <extracomment>engine/gmdh_engine/subsets/beam.py</extracomment>
      <translation>Поиск хороших моделей</translation>
    </message>
    <message>
      <source>Best subset</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Лучшее подмножество</translation>
    </message>
    <message>
      <source>Finds the best model of every size, for certain. For up to about 60 terms.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Гарантированно находит лучшую модель каждого размера. Примерно до 60 слагаемых.</translation>
    </message>
    <message>
      <source>No model has a better score than the chosen one. The others listed are only the best that were found.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Модели с лучшей оценкой, чем у выбранной, нет. Остальные в списке — лишь лучшие из найденных.</translation>
    </message>
    <message>
      <source>Not every set of terms was covered, so a better one may exist. For an exact search, set “Most terms” low or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Рассмотрены не все наборы слагаемых, поэтому может найтись набор лучше. Для точного поиска уменьшите «Максимум слагаемых» или исключите часть факторов.</translation>
    </message>
    <message>
      <source>Ruling out the other sets of terms</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Отсев остальных наборов слагаемых</translation>
    </message>
    <message>
      <source>Adding terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Добавление слагаемых</translation>
    </message>
    <message>
      <source>Adds the most useful term, one at a time. Quick, even with more inputs than rows.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Добавляет по одному самые полезные слагаемые. Работает быстро, даже если факторов больше, чем строк.</translation>
    </message>
    <message>
      <source>Backward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Обратный отбор</translation>
    </message>
    <message>
      <source>Dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Удаление слагаемых</translation>
    </message>
    <message>
      <source>Forward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Прямой отбор</translation>
    </message>
    <message>
      <source>Starts with every term and drops the least useful, one at a time.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Начинает со всех слагаемых и по одному удаляет наименее полезные.</translation>
    </message>
    <message>
      <source>Cp, AIC and BIC need more rows than terms, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Для Cp, AIC и BIC строк должно быть больше, чем слагаемых, поэтому размер выбран по расширенному BIC.</translation>
    </message>
    <message>
      <source>Cross-validating</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Кросс-валидация</translation>
    </message>
    <message>
      <source>Cross-validation did not finish, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Кросс-валидация не завершилась, поэтому размер выбран по расширенному BIC.</translation>
    </message>
    <message>
      <source>Extended BIC keeps only terms that chance cannot explain. The others tend to keep more.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Расширенный BIC оставляет только слагаемые, которые не объяснить случайностью. Остальные обычно оставляют больше.</translation>
    </message>
    <message>
      <source>How cross-validation deals the rows into folds.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Как кросс-валидация распределяет строки по блокам.</translation>
    </message>
    <message>
      <source>Pick the size by</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Выбор размера</translation>
    </message>
    <message>
      <source>Prefer fewer terms (one-standard-error rule)</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Меньше слагаемых (правило одной станд. ошибки)</translation>
    </message>
    <message>
      <source>Rows of each fold</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Деление на блоки</translation>
    </message>
    <message numerus="yes">
      <source>The model with {count} terms has the best score.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>Лучшая оценка у модели с {count} слагаемым.</numerusform>
        <numerusform>Лучшая оценка у модели с {count} слагаемыми.</numerusform>
        <numerusform>Лучшая оценка у модели с {count} слагаемыми.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The smallest model within one standard error of the best has {count} terms.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>В наименьшей модели, уступающей лучшей не более чем на одну стандартную ошибку, {count} слагаемое.</numerusform>
        <numerusform>В наименьшей модели, уступающей лучшей не более чем на одну стандартную ошибку, {count} слагаемых.</numerusform>
        <numerusform>В наименьшей модели, уступающей лучшей не более чем на одну стандартную ошибку, {count} слагаемых.</numerusform>
      </translation>
    </message>
    <message>
      <source>With cross-validation, take the smallest model that is within one standard error of the best.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>При кросс-валидации брать наименьшую модель, уступающую лучшей не более чем на одну стандартную ошибку.</translation>
    </message>
    <message>
      <source>The rows are few, so “Most terms” was set to {count}.</source>
      <extracomment>engine/gmdh_engine/subsets/reduced_problem.py</extracomment>
      <translation>Строк мало, поэтому для параметра «Максимум слагаемых» взято значение {count}.</translation>
    </message>
    <message>
      <source>Error with a high price per term (BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>BIC (ошибка с большим штрафом за слагаемое)</translation>
    </message>
    <message>
      <source>Error with a low price per term (AIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>AIC (ошибка с малым штрафом за слагаемое)</translation>
    </message>
    <message>
      <source>Expected error (Mallows' Cp)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Cp Маллоуза (ожидаемая ошибка)</translation>
    </message>
    <message>
      <source>Few, sure terms (extended BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Расширенный BIC (только надёжные слагаемые)</translation>
    </message>
    <message>
      <source>Likelihood with a high price per term (BIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>BIC, как в R (большой штраф за слагаемое)</translation>
    </message>
    <message>
      <source>Likelihood with a low price per term (AIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>AIC, как в R (малый штраф за слагаемое)</translation>
    </message>
    <message>
      <source>Share explained (adjusted R²)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Скорректированный R² (объяснённая доля)</translation>
    </message>
    <message>
      <source>Add and drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Добавлять и удалять</translation>
    </message>
    <message>
      <source>Adding and dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Добавление и удаление слагаемых</translation>
    </message>
    <message>
      <source>Adds and drops terms until no single change helps, as R and SPSS do.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Добавляет и удаляет слагаемые, пока помогает хоть один такой шаг, как в R и SPSS.</translation>
    </message>
    <message>
      <source>All terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Все слагаемые</translation>
    </message>
    <message>
      <source>Allowed steps</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Допустимые шаги</translation>
    </message>
    <message>
      <source>Judge each step by</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Оценка шага</translation>
    </message>
    <message>
      <source>No input helps on its own. Best subset also tries them together.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>По отдельности ни один фактор не помогает. Метод «Лучшее подмножество» пробует их и вместе.</translation>
    </message>
    <message>
      <source>No terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Без слагаемых</translation>
    </message>
    <message>
      <source>Only add</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Только добавлять</translation>
    </message>
    <message>
      <source>Only drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Только удалять</translation>
    </message>
    <message>
      <source>Significance of each term (p-values, as in SPSS)</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Значимость слагаемых (p-значения, как в SPSS)</translation>
    </message>
    <message>
      <source>Start with</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Начальная модель</translation>
    </message>
    <message>
      <source>Step</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Шаг</translation>
    </message>
    <message>
      <source>Stepwise selection</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Пошаговая регрессия</translation>
    </message>
    <message>
      <source>The first model. A search that only adds starts with no terms, one that only drops with all.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>С какой модели начать. Если слагаемые только добавляются, поиск начинается с пустой модели, а если только удаляются — с полной.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term enters if its p is at most this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>При оценке по p-значениям слагаемое включается, если его p не больше этого числа.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term leaves if its p is above this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>При оценке по p-значениям слагаемое исключается, если его p больше этого числа.</translation>
    </message>
    <message>
      <source>Whether terms may enter the model, leave it, or both.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Можно ли добавлять слагаемые в модель, удалять их или делать и то и другое.</translation>
    </message>
    <message>
      <source>p to enter</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>p включения</translation>
    </message>
    <message>
      <source>p to remove</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>p исключения</translation>
    </message>
    <message>
      <source>“p to remove” must be at least “p to enter”, or a term would enter and leave forever.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>«p исключения» должно быть не меньше, чем «p включения», иначе слагаемое будет без конца входить в модель и выходить из неё.</translation>
    </message>
    <message>
      <source>The history is too short for this method. Use Automatic, or fewer lags or drivers.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>История слишком коротка для этого метода. Выберите «Авто» либо уменьшите число лагов или внешних факторов.</translation>
    </message>
    <message>
      <source>The series follows an exact rule.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>Ряд подчиняется точному правилу.</translation>
    </message>
    <message>
      <source>Models averaged</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Моделей для оценки E</translation>
    </message>
    <message>
      <source>Typical error one period ahead</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Типичная ошибка на период вперёд</translation>
    </message>
    <message>
      <source>Testing on the past</source>
      <extracomment>engine/gmdh_engine/timeseries/backtest.py</extracomment>
      <translation>Идёт проверка на истории</translation>
    </message>
    <message>
      <source>The series has stopped: its last values are all zero.</source>
      <extracomment>engine/gmdh_engine/timeseries/forecasting.py</extracomment>
      <translation>Ряд прекратился: все его последние значения равны нулю.</translation>
    </message>
    <message>
      <source>Smoothing models were averaged, each weighted by how well it foresaw the past.</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Модели сглаживания усреднены: чем точнее модель предсказывала прошлое, тем больше её вес.</translation>
    </message>
    <message>
      <source>Weighing the smoothing models</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Взвешивание моделей сглаживания</translation>
    </message>
    <message>
      <source>--define needs a name, = and a formula, as in "ratio = water / cement".</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Для --define нужны имя, = и формула, например "ratio = water / cement".</translation>
    </message>
    <message>
      <source>Add a calculated column, such as ratio = water / cement. May be repeated.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Добавить вычисляемый столбец, например ratio = water / cement. Можно повторять.</translation>
    </message>
    <message>
      <source>Keep only the rows that meet a condition, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Оставить только строки, отвечающие условию, например age &gt;= 28.</translation>
    </message>
    <message>
      <source>{problem} ({flags})</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>{problem} ({flags})</translation>
    </message>
    <message>
      <source>--errors cluster needs --group NAME.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для --errors cluster нужен --group ИМЯ.</translation>
    </message>
    <message>
      <source>Check on later rows, in order of this column. --no-ordered checks on random rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Проверять на более поздних строках в порядке этого столбца. --no-ordered проверяет на случайных строках.</translation>
    </message>
    <message>
      <source>Columns not to use.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Столбцы, которые не нужно использовать.</translation>
    </message>
    <message>
      <source>Columns or terms that the model must hold.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Столбцы или слагаемые, обязательные для модели.</translation>
    </message>
    <message>
      <source>Error of the chances (Brier score)</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Ошибка вероятностей (оценка Брайера)</translation>
    </message>
    <message>
      <source>Error on unseen rows</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Ошибка на новых строках</translation>
    </message>
    <message>
      <source>Keep rows that share this column's value together.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не разделять строки с одинаковым значением в этом столбце.</translation>
    </message>
    <message>
      <source>Keep the runs already in the --save project, and add this one.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Оставить расчёты, которые уже есть в проекте --save, и добавить этот.</translation>
    </message>
    <message>
      <source>Row {row:d} of the file holds no data.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>В строке {row:d} файла нет данных.</translation>
    </message>
    <message>
      <source>Rows to leave out, numbered as in the file.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Исключаемые строки, с нумерацией как в файле.</translation>
    </message>
    <message>
      <source>Save the data and the result as a project.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Сохранить данные и результат как проект.</translation>
    </message>
    <message>
      <source>Skip measuring the error on unseen rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не измерять ошибку на новых строках.</translation>
    </message>
    <message>
      <source>Terms</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Слагаемые</translation>
    </message>
    <message>
      <source>Terms to offer</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Слагаемые для отбора</translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Столбец, который нужно прогнозировать.</translation>
    </message>
    <message>
      <source>The columns to predict from. By default, all numbers and categories.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Столбцы-факторы. По умолчанию все числа и категории.</translation>
    </message>
    <message>
      <source>The standard errors: robust is HC3, and cluster, the default with --group, uses its groups.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стандартные ошибки: robust — это HC3, а cluster (по умолчанию при --group) использует эти группы.</translation>
    </message>
    <message>
      <source>To leave out the rows that are far out of line, add: {flag}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Чтобы исключить резко выделяющиеся строки, добавьте: {flag}</translation>
    </message>
    <message>
      <source>Treat no column as a subject, batch or plot.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не считать ни один столбец объектом, партией или делянкой.</translation>
    </message>
    <message>
      <source>What to predict. By default, it follows the target's kind.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Что прогнозировать. По умолчанию зависит от типа целевого столбца.</translation>
    </message>
    <message>
      <source>With two classes: the chance above which the second is chosen.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для двух классов: вероятность, выше которой выбирается второй.</translation>
    </message>
    <message>
      <source>{question} Add one of: {flags}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>{question} Добавьте один из параметров: {flags}</translation>
    </message>
    <message>
      <source>“{flag}” needs “{other}”.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для «{flag}» нужен «{other}».</translation>
    </message>
    <message>
      <source>“{option}” needs a number such as 0.5, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>Для «{option}» нужно число вида 0.5, а не {value}.</translation>
    </message>
    <message>
      <source>“{option}” needs a whole number, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>Для «{option}» нужно целое число, а не {value}.</translation>
    </message>
    <message>
      <source>A driver and its future values. Without them only its past values are used.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Внешний фактор и его будущие значения. Без них используются только прошлые.</translation>
    </message>
    <message>
      <source>Its name must end in one of: {endings}.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Имя должно иметь одно из расширений: {endings}.</translation>
    </message>
    <message>
      <source>Other columns that drive the series.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Другие столбцы, влияющие на ряд (внешние факторы).</translation>
    </message>
    <message>
      <source>--bound needs two limits, as in k=0:10, or one, as in k=0:</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для --bound нужны две границы, например k=0:10, или одна, например k=0:</translation>
    </message>
    <message>
      <source>--start, --fix and --bound need --formula or --curve.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для --start, --fix и --bound нужен --formula или --curve.</translation>
    </message>
    <message>
      <source>A standard curve and its input. One of: {choices}.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Стандартная кривая и её фактор. Одна из: {choices}.</translation>
    </message>
    <message>
      <source>Hold a parameter at this value.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Закрепить параметр на этом значении.</translation>
    </message>
    <message>
      <source>Keep a parameter within these limits. Either may be empty.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Держать параметр в этих границах. Любую можно не задавать.</translation>
    </message>
    <message>
      <source>Where the search for a parameter starts. It is seldom needed.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Начальное значение параметра. Нужно редко.</translation>
    </message>
    <message>
      <source>{flag} needs a name, = and a value, as in k=0.5.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для {flag} нужны имя, = и значение, например k=0.5.</translation>
    </message>
    <message>
      <source>The output could not be written: {reason}.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Не удалось записать вывод: {reason}.</translation>
    </message>
    <message>
      <source>There is not enough memory. Use fewer rows or terms.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Не хватает памяти. Уменьшите число строк или слагаемых.</translation>
    </message>
    <message>
      <source>Give either --method or a formula, not both.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Укажите либо --method, либо формулу.</translation>
    </message>
    <message>
      <source>Join --criterion with the criterion given by --second.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Объединить --criterion с критерием, заданным в --second.</translation>
    </message>
    <message>
      <source>One of: {choices}. By default, auto. Give several for a committee.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Один из: {choices}. По умолчанию auto. Для комитета укажите несколько.</translation>
    </message>
    <message>
      <source>The weight of each member's vote.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Вес голоса каждого участника.</translation>
    </message>
    <message>
      <source>{flags} cannot be used with {method} as it is set up. See --method, --pair and --bags.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>{flags} нельзя использовать с методом {method} при таких настройках. См. --method, --pair и --bags.</translation>
    </message>
    <message>
      <source>Save the criteria of each selection row.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Сохранить критерии каждого ряда селекции.</translation>
    </message>
    <message>
      <source>Save the models and their coefficients.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Сохранить модели и их коэффициенты.</translation>
    </message>
    <message>
      <source>The models for the CSV file: chosen (the default), best (of each selection row), all, a selection row such as 3, or a place in it such as 3.2.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Модели для файла CSV: chosen (выбранная, по умолчанию), best (лучшая в каждом ряду селекции), all (все), ряд селекции, например 3, или место в нём, например 3.2.</translation>
    </message>
    <message>
      <source>A response, or a formula such as a cost. A response stands for its prediction.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Отклик или формула, например стоимость. Имя отклика означает его прогноз.</translation>
    </message>
    <message>
      <source>A saved project.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Сохранённый проект.</translation>
    </message>
    <message>
      <source>Allow settings unlike any that were tried.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Разрешить условия, не похожие ни на один опыт.</translation>
    </message>
    <message>
      <source>Come as close to a value as possible.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Подойти к значению как можно ближе.</translation>
    </message>
    <message>
      <source>Conditions that must hold, such as strength &gt;= 40 and age = 28.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Ограничения, например: прочность &gt;= 40 and возраст = 28.</translation>
    </message>
    <message>
      <source>Hold an input at one value.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Зафиксировать фактор на одном значении.</translation>
    </message>
    <message>
      <source>Judge each response by the worse end of its interval.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Оценивать каждый отклик по худшей границе его интервала.</translation>
    </message>
    <message>
      <source>Keep an input between two values. Either may be left out.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Держать фактор между двумя значениями. Любое из них можно опустить.</translation>
    </message>
    <message>
      <source>Runs used: {runs}. Choose others with --run.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Использованы расчёты: {runs}. Другие выбираются через --run.</translation>
    </message>
    <message>
      <source>The runs to use, from 1. By default, the selected one and the latest of each other response.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Номера расчётов, начиная с 1. По умолчанию выбранный и последний для каждого другого отклика.</translation>
    </message>
    <message>
      <source>Write {flag} as {syntax}, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Запишите {flag} как {syntax}, а не «{text}».</translation>
    </message>
    <message>
      <source>{flag} needs a number such as 0.5, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Для {flag} нужно число вида 0.5, а не «{text}».</translation>
    </message>
    <message>
      <source>{problem} Relax --subject-to, --fix or --bounds, or add --extrapolate.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>{problem} Ослабьте --subject-to, --fix или --bounds либо добавьте --extrapolate.</translation>
    </message>
    <message>
      <source>Add a saved model's predictions to a table.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Добавить в таблицу прогнозы сохранённой модели.</translation>
    </message>
    <message>
      <source>By default, the system's language.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>По умолчанию язык системы.</translation>
    </message>
    <message>
      <source>Find a formula for one column from the others.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Найти формулу для одного столбца по остальным.</translation>
    </message>
    <message>
      <source>Find the best settings of the inputs.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Найти лучшие значения факторов.</translation>
    </message>
    <message>
      <source>Forecast a series.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Построить прогноз ряда.</translation>
    </message>
    <message>
      <source>Print a saved model's formula.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Вывести формулу сохранённой модели.</translation>
    </message>
    <message>
      <source>Print the result as JSON.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Вывести результат в формате JSON.</translation>
    </message>
    <message>
      <source>Run every method on the same folds.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Запустить все методы на одних и тех же блоках.</translation>
    </message>
    <message>
      <source>Say how a file is read.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Показать, как читается файл.</translation>
    </message>
    <message>
      <source>The decimal mark to write. By default, the system's or the chosen language's.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Десятичный разделитель для вывода. По умолчанию как в системе или в выбранном языке.</translation>
    </message>
    <message>
      <source>The notation.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Форма записи.</translation>
    </message>
    <message>
      <source>Turns a table into a formula that you can read, trust and use.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Превращает таблицу в понятную, надёжную и готовую к работе формулу.</translation>
    </message>
    <message>
      <source>Write a saved result as CSV, a workbook or a report.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Записать сохранённый результат как CSV, книгу или отчёт.</translation>
    </message>
    <message>
      <source>{problem} (see “{command} --help”)</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>{problem} (см. «{command} --help»)</translation>
    </message>
    <message>
      <source>Put the unused columns into the workbook too.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Включить в книгу и неиспользуемые столбцы.</translation>
    </message>
    <message>
      <source>The runs for the CSV file. Without numbers, all.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Расчёты для файла CSV. Без номеров — все.</translation>
    </message>
    <message>
      <source>This project holds no model yet. Run a method and save it again.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>В этом проекте ещё нет модели. Запустите метод и сохраните проект снова.</translation>
    </message>
    <message>
      <source>This run is a forecast. Use “gmdh export” for its figures.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Этот расчёт — прогноз ряда. Его значения выдаёт команда «gmdh export».</translation>
    </message>
    <message>
      <source>Which of its runs to use, from 1. By default, the selected one.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Номер расчёта в проекте, начиная с 1. По умолчанию выбранный.</translation>
    </message>
    <message>
      <source>“{flag}” must be from 1 to {runs} for this project.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Для этого проекта «{flag}» должен быть от 1 до {runs}.</translation>
    </message>
    <message>
      <source>Column</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Столбец</translation>
    </message>
    <message>
      <source>Correct a column's kind: {choices}.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Исправить тип столбца: {choices}.</translation>
    </message>
    <message>
      <source>Empty</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Пусто</translation>
    </message>
    <message>
      <source>Highest</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Максимум</translation>
    </message>
    <message>
      <source>Kind</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Тип</translation>
    </message>
    <message>
      <source>Lowest</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Минимум</translation>
    </message>
    <message>
      <source>Reading the file</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Чтение файла</translation>
    </message>
    <message>
      <source>The table to read.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Таблица, которую нужно прочитать.</translation>
    </message>
    <message>
      <source>Also print the coefficients with their standard errors, the ANOVA and the tests of the errors.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Вывести также коэффициенты со стандартными ошибками, дисперсионный анализ и проверки остатков.</translation>
    </message>
    <message>
      <source>Save the rounded regression table: LaTeX if the name ends in .tex, otherwise HTML.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Сохранить округлённую таблицу регрессии: LaTeX, если имя оканчивается на .tex, иначе HTML.</translation>
    </message>
    <message>
      <source>--base-level needs a category. Add: --kind {column}=category</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Для --base-level нужна категория. Добавьте: --kind {column}=category</translation>
    </message>
    <message>
      <source>Of the terms on offer, leave out these.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Исключить эти слагаемые из предложенных для отбора.</translation>
    </message>
    <message>
      <source>Of the terms on offer, use only these, such as water cement water^2.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Из предложенных для отбора слагаемых использовать только эти, например water cement water^2.</translation>
    </message>
    <message>
      <source>The value of a category that the others are compared with.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Значение категории, с которым сравниваются остальные.</translation>
    </message>
    <message>
      <source>{flag}: {unknown} is not on offer. Add a flag such as --squares, or choose from: {names}.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>{flag}: {unknown} нет среди слагаемых для отбора. Добавьте параметр, например --squares, или выберите из: {names}.</translation>
    </message>
    <message>
      <source>It is read-only or open in another program. Close it there, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Он доступен только для чтения или открыт в другой программе. Закройте его там или сохраните в другом месте.</translation>
    </message>
    <message>
      <source>It is the file that the data came from. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Из этого файла взяты данные. Выберите другое имя.</translation>
    </message>
    <message>
      <source>Its folder does not exist. Save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Такой папки нет. Сохраните в другом месте.</translation>
    </message>
    <message>
      <source>That is the name of a folder. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Так называется папка. Выберите другое имя.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Диск заполнен. Освободите место или сохраните на другой диск.</translation>
    </message>
    <message>
      <source>“{name}” was not saved. {cause}</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Файл «{name}» не сохранён. {cause}</translation>
    </message>
    <message>
      <source>Apr</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>апр.</translation>
    </message>
    <message>
      <source>Aug</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>авг.</translation>
    </message>
    <message>
      <source>Dec</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>дек.</translation>
    </message>
    <message>
      <source>Feb</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>февр.</translation>
    </message>
    <message>
      <source>Jan</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>янв.</translation>
    </message>
    <message>
      <source>Jul</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>июль</translation>
    </message>
    <message>
      <source>Jun</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>июнь</translation>
    </message>
    <message>
      <source>Mar</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>март</translation>
    </message>
    <message>
      <source>May</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>май</translation>
    </message>
    <message>
      <source>Nov</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>нояб.</translation>
    </message>
    <message>
      <source>Oct</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>окт.</translation>
    </message>
    <message>
      <source>Q{quarter} {year:d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{quarter} кв. {year:d}</translation>
    </message>
    <message>
      <source>Sep</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>сент.</translation>
    </message>
    <message>
      <source>{date} {time}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{date} {time}</translation>
    </message>
    <message>
      <source>{month} {year:d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{month} {year:d}</translation>
    </message>
    <message>
      <source>{year:d}-{month:02d}-{day:02d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{day:02d}.{month:02d}.{year:d}</translation>
    </message>
    <message>
      <source>{value}%</source>
      <extracomment>gmdh_desktop/common/formatting.py</extracomment>
      <translation>{value}%</translation>
    </message>
    <message>
      <source>adj_r2</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>скорр. R²</translation>
    </message>
    <message>
      <source>adjusted_r2</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>скорр. R²</translation>
    </message>
    <message>
      <source>beta</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>бета</translation>
    </message>
    <message>
      <source>candidates</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>кандидатов</translation>
    </message>
    <message>
      <source>chance</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>вероятность</translation>
    </message>
    <message>
      <source>chosen</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>выбрана</translation>
    </message>
    <message>
      <source>coefficient</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>коэффициент</translation>
    </message>
    <message>
      <source>column</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>столбец</translation>
    </message>
    <message>
      <source>criterion</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>критерий</translation>
    </message>
    <message>
      <source>criterion_name</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>название критерия</translation>
    </message>
    <message>
      <source>cv</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ошибка кросс-валидации</translation>
    </message>
    <message>
      <source>cv_se</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ст. ошибка кросс-валидации</translation>
    </message>
    <message>
      <source>equation</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>уравнение</translation>
    </message>
    <message>
      <source>likelihood_aic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>AIC, как в R</translation>
    </message>
    <message>
      <source>likelihood_bic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>BIC, как в R</translation>
    </message>
    <message>
      <source>lower</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>нижняя граница</translation>
    </message>
    <message>
      <source>method</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>метод</translation>
    </message>
    <message>
      <source>model</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>модель</translation>
    </message>
    <message>
      <source>p_value</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>p-значение</translation>
    </message>
    <message>
      <source>place</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>место</translation>
    </message>
    <message>
      <source>prediction</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>прогноз</translation>
    </message>
    <message>
      <source>remarks</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>примечания</translation>
    </message>
    <message>
      <source>rows_used</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>использовано строк</translation>
    </message>
    <message>
      <source>run</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>расчёт</translation>
    </message>
    <message>
      <source>selection_row</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ряд селекции</translation>
    </message>
    <message>
      <source>standard_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>стандартная ошибка</translation>
    </message>
    <message>
      <source>target</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>целевой столбец</translation>
    </message>
    <message>
      <source>term</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>слагаемое</translation>
    </message>
    <message>
      <source>unseen_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ошибка на новых строках</translation>
    </message>
    <message>
      <source>upper</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>верхняя граница</translation>
    </message>
    <message>
      <source>votes</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>голоса за</translation>
    </message>
    <message>
      <source>A column, such as the product. Each of its values is forecast, and so is their total.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Столбец, например товар. Прогноз строится для каждого его значения и для итога.</translation>
    </message>
    <message>
      <source>A series for each</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Отдельные ряды по столбцу</translation>
    </message>
    <message>
      <source>Add them up</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Сложить</translation>
    </message>
    <message>
      <source>Add up or average the rows of each period. Automatic follows the dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Строки каждого периода складываются или усредняются. «Авто» следует датам.</translation>
    </message>
    <message>
      <source>As it is</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Как есть</translation>
    </message>
    <message>
      <source>Average them</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Усреднить</translation>
    </message>
    <message>
      <source>Band level, %</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Уровень интервала, %</translation>
    </message>
    <message>
      <source>Date column</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Столбец дат</translation>
    </message>
    <message>
      <source>Day</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>День</translation>
    </message>
    <message>
      <source>Differences</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Разности</translation>
    </message>
    <message>
      <source>Holidays of</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Праздники страны</translation>
    </message>
    <message>
      <source>Hour</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Час</translation>
    </message>
    <message>
      <source>How many earlier values to offer as terms. The Automatic method uses it for drivers only.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Сколько прошлых значений предложить в качестве слагаемых. Метод «Авто» учитывает это только для внешних факторов.</translation>
    </message>
    <message>
      <source>How many periods to forecast. By default, one full season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>На сколько периодов строить прогноз. По умолчанию на один полный сезон.</translation>
    </message>
    <message>
      <source>How often the true value should lie inside the band.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Как часто истинное значение должно попадать в интервал.</translation>
    </message>
    <message>
      <source>Keep the last</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Взять последнюю</translation>
    </message>
    <message>
      <source>Lags</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Лаги</translation>
    </message>
    <message>
      <source>Last periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Последние периоды</translation>
    </message>
    <message>
      <source>Logarithms</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Логарифмы</translation>
    </message>
    <message>
      <source>Logarithms suit a positive series whose swings grow with its level.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Логарифмы подходят для положительного ряда, колебания которого растут вместе с уровнем.</translation>
    </message>
    <message>
      <source>Model the change instead of the value. The Automatic method needs none.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Моделировать изменение, а не само значение. Методу «Авто» это не нужно.</translation>
    </message>
    <message>
      <source>Month</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Месяц</translation>
    </message>
    <message>
      <source>Period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Период</translation>
    </message>
    <message>
      <source>Periods ahead</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Горизонт прогноза</translation>
    </message>
    <message>
      <source>Quarter</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Квартал</translation>
    </message>
    <message>
      <source>Real: keep</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Настоящие: оставить</translation>
    </message>
    <message>
      <source>Repeated periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Повторы периодов</translation>
    </message>
    <message>
      <source>Scale</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Шкала</translation>
    </message>
    <message>
      <source>Season length</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Длина сезона</translation>
    </message>
    <message>
      <source>Since the last period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>С прошлым периодом</translation>
    </message>
    <message>
      <source>Since the last season</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>С прошлым сезоном</translation>
    </message>
    <message>
      <source>The column that dates the rows. By default, the first with dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Столбец с датами строк. По умолчанию первый, где есть даты.</translation>
    </message>
    <message>
      <source>The country whose public holidays may move the series, as a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Страна, чьи праздники могут влиять на ряд; задаётся кодом, например DE или TR.</translation>
    </message>
    <message>
      <source>The periods in one cycle, such as 12 for months; 1 if there is no season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Число периодов в цикле, например 12 для месяцев; 1, если сезонности нет.</translation>
    </message>
    <message>
      <source>The value itself</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Само значение</translation>
    </message>
    <message>
      <source>Unfinished: leave out</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Не завершены: исключить</translation>
    </message>
    <message>
      <source>Week</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Неделя</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic adds them up for a chosen period or for several series, and otherwise averages rare ones.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Что делать, если на период приходится несколько строк. «Авто» складывает их, если выбран период или рядов несколько, а иначе усредняет редкие повторы.</translation>
    </message>
    <message>
      <source>Whether zeros at the end, or a last period that looks unfinished, are real values.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Считать ли настоящими нули в конце или последний период, похожий на незавершённый.</translation>
    </message>
    <message>
      <source>Year</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Год</translation>
    </message>
    <message>
      <source>A class</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Класс</translation>
    </message>
    <message>
      <source>A number</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Число</translation>
    </message>
    <message>
      <source>Automatic drops rows with empty cells while that costs few rows, and otherwise fills them.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>«Авто» исключает строки с пустыми ячейками, если таких строк мало, а иначе заполняет ячейки.</translation>
    </message>
    <message>
      <source>Check each model only on rows later than those it learned from.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Проверять каждую модель только на строках, более поздних, чем обучающие.</translation>
    </message>
    <message>
      <source>Classical</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Классические</translation>
    </message>
    <message>
      <source>Clustered by group</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Кластерные по группам</translation>
    </message>
    <message>
      <source>Drop those rows</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Исключить эти строки</translation>
    </message>
    <message>
      <source>Empty cells</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Пустые ячейки</translation>
    </message>
    <message>
      <source>Fill with the median</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Заполнить медианой</translation>
    </message>
    <message>
      <source>Its future values</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Будущие значения</translation>
    </message>
    <message>
      <source>Logarithm of the target</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Логарифм цели</translation>
    </message>
    <message>
      <source>Model the logarithm of a positive target. Suits errors that grow with the value.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Моделировать логарифм положительной целевой величины. Подходит, если ошибки растут вместе со значением.</translation>
    </message>
    <message>
      <source>Offer 1/x for each input that stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора 1/x для каждого фактора, который не меняет знак и не равен нулю.</translation>
    </message>
    <message>
      <source>Offer a/b for each pair where b stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора a/b для каждой пары, где b не меняет знак и не равно нулю.</translation>
    </message>
    <message>
      <source>Offer all powers and products up to this degree (the Kolmogorov-Gabor polynomial).</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора все степени и произведения до этой степени (полином Колмогорова — Габора).</translation>
    </message>
    <message>
      <source>Offer the logarithm of each input that is always positive.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора логарифм каждого всегда положительного фактора.</translation>
    </message>
    <message>
      <source>Offer the product of each pair of inputs.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора произведение каждой пары факторов.</translation>
    </message>
    <message>
      <source>Offer the square of each numeric input.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора квадрат каждого числового фактора.</translation>
    </message>
    <message>
      <source>Offer the square root of each input that is never negative.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Предложить для отбора квадратный корень из каждого неотрицательного фактора.</translation>
    </message>
    <message>
      <source>Polynomial degree</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Степень полинома</translation>
    </message>
    <message>
      <source>Products</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Произведения</translation>
    </message>
    <message>
      <source>Ratios</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Отношения</translation>
    </message>
    <message>
      <source>Reciprocals</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Обратные (1/x)</translation>
    </message>
    <message>
      <source>Robust (HC3)</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Робастные (HC3)</translation>
    </message>
    <message>
      <source>Rows are in time order</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Строки идут по времени</translation>
    </message>
    <message>
      <source>Square roots</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Корни</translation>
    </message>
    <message>
      <source>Squares</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Квадраты</translation>
    </message>
    <message>
      <source>Concrete strength</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Прочность бетона</translation>
    </message>
    <message>
      <source>Cooling tea</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Остывающий чай</translation>
    </message>
    <message>
      <source>Find a formula for strength from the mix and its age.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Найдите формулу прочности по составу смеси и возрасту.</translation>
    </message>
    <message>
      <source>Find the best settings from twenty planned trials with two responses.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Найдите лучшие условия по плану из двадцати опытов с двумя откликами.</translation>
    </message>
    <message>
      <source>Find the law behind forty readings of a thermometer.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Найдите закон по сорока показаниям термометра.</translation>
    </message>
    <message>
      <source>Forecast next year for each product and in total, from a row for each sale.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Прогноз на следующий год по каждому товару и в целом — из строк отдельных продаж.</translation>
    </message>
    <message>
      <source>Forecast next year’s sales of US drinks wholesalers.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Спрогнозируйте оптовые продажи напитков в США на следующий год.</translation>
    </message>
    <message>
      <source>Monthly sales</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Продажи по месяцам</translation>
    </message>
    <message>
      <source>Penguin species</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Виды пингвинов</translation>
    </message>
    <message>
      <source>Reaction experiment</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Эксперимент с реакцией</translation>
    </message>
    <message>
      <source>Shop ledger</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Журнал продаж</translation>
    </message>
    <message>
      <source>Tell benign from malignant by measurements of cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Отличите доброкачественные опухоли от злокачественных по измерениям клеток.</translation>
    </message>
    <message>
      <source>Tell three species apart in a table with categories and empty cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Различите три вида по таблице с категориями и пустыми ячейками.</translation>
    </message>
    <message>
      <source>Tumour diagnosis</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Диагностика опухолей</translation>
    </message>
    <message>
      <source>Calculation</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Вычисление</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Коэффициент</translation>
    </message>
    <message>
      <source>Constant</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Константа</translation>
    </message>
    <message>
      <source>Contribution</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Вклад</translation>
    </message>
    <message>
      <source>Interval</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Интервал</translation>
    </message>
    <message>
      <source>Leverage</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Рычаг</translation>
    </message>
    <message>
      <source>Member {number}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Участник {number}</translation>
    </message>
    <message>
      <source>Minus its mean</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Минус среднее</translation>
    </message>
    <message>
      <source>Number of the chosen class</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Номер выбранного класса</translation>
    </message>
    <message>
      <source>Product</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Произведение</translation>
    </message>
    <message>
      <source>Subtotal</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Промежуточный итог</translation>
    </message>
    <message>
      <source>Sum</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Сумма</translation>
    </message>
    <message>
      <source>Term</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Слагаемое</translation>
    </message>
    <message>
      <source>Value</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Значение</translation>
    </message>
    <message>
      <source>Weights</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Веса</translation>
    </message>
    <message>
      <source>score of {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>балл класса {label}</translation>
    </message>
    <message>
      <source>votes for {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>голоса за {label}</translation>
    </message>
    <message>
      <source>95% from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>95%: от</translation>
    </message>
    <message>
      <source>95% to</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>95%: до</translation>
    </message>
    <message>
      <source>Calculator</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Калькулятор</translation>
    </message>
    <message>
      <source>Input</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Фактор</translation>
    </message>
    <message>
      <source>No valid value</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Нет допустимого значения</translation>
    </message>
    <message>
      <source>No valid value, so the typical one is used</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Нет допустимого значения, взято типичное</translation>
    </message>
    <message>
      <source>Outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Вне диапазона, на котором обучалась модель</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” shows the calculation term by term.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>На листе «{sheet}» показан расчёт по слагаемым.</translation>
    </message>
    <message>
      <source>Type the inputs into the yellow cells.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Введите значения факторов в жёлтые ячейки.</translation>
    </message>
    <message>
      <source>Unit</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Единица</translation>
    </message>
    <message>
      <source>undecided</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>без решения</translation>
    </message>
    <message>
      <source>(weight)</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>(вес)</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Коэффициенты</translation>
    </message>
    <message>
      <source>Saving</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Сохранение</translation>
    </message>
    <message>
      <source>Selection rows</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Ряды селекции</translation>
    </message>
    <message>
      <source>Std. error</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Ст. ошибка</translation>
    </message>
    <message>
      <source>Coefficients or forecast (CSV)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Коэффициенты или прогноз (CSV)</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Книга Excel</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Отчёт (PDF)</translation>
    </message>
    <message>
      <source>Report (web page)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Отчёт (веб-страница)</translation>
    </message>
    <message>
      <source>Forecast of {target}</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>Прогноз: {target}</translation>
    </message>
    <message>
      <source>Plot</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>График</translation>
    </message>
    <message>
      <source>forecast</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>прогноз</translation>
    </message>
    <message>
      <source>history</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>история</translation>
    </message>
    <message>
      <source>A model of “{target}”</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>Модель для «{target}»</translation>
    </message>
    <message>
      <source>The first {shown} of {rows} rows are shown.</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>Показаны первые строки: {shown} из {rows}.</translation>
    </message>
    <message>
      <source>Data</source>
      <extracomment>gmdh_desktop/exports/predictions.py</extracomment>
      <translation>Данные</translation>
    </message>
    <message>
      <source>CSV table</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>Таблица CSV</translation>
    </message>
    <message>
      <source>Predictions</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>Прогнозы</translation>
    </message>
    <message>
      <source>{name} (in the file)</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>{name} (в файле)</translation>
    </message>
    <message>
      <source>Best models</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Лучшие модели</translation>
    </message>
    <message>
      <source>Best models of every selection row</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Лучшие модели каждого ряда селекции</translation>
    </message>
    <message>
      <source>Not used in the fit</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Не использована в расчёте</translation>
    </message>
    <message>
      <source>The table is too large for a worksheet. Save it as CSV.</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Таблица слишком велика для листа. Сохраните её как CSV.</translation>
    </message>
    <message>
      <source>(empty)</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>(пусто)</translation>
    </message>
    <message>
      <source>Many periods have several rows, such as {period}. Under “Repeated periods”, choose whether to add them up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>На многие периоды приходится несколько строк, например на {period}. В поле «Повторы периодов» выберите, сложить их или усреднить.</translation>
    </message>
    <message>
      <source>Periods with several rows kept the last: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>В периодах с несколькими строками взята последняя: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were added up: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>В периодах с несколькими строками взята сумма: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were averaged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>В периодах с несколькими строками взято среднее: {periods}.</translation>
    </message>
    <message>
      <source>Rows of one period differ in “{column}”. Forecast a series for each of its values, or choose whether to add the rows up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Строки одного периода различаются в столбце «{column}». Постройте отдельный ряд для каждого его значения или выберите, складывать строки или усреднять.</translation>
    </message>
    <message>
      <source>The rows of each period were added up.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Строки каждого периода сложены.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no rows and count as zero.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>
        <numerusform>{count} период без строк считается нулём.</numerusform>
        <numerusform>{count} периода без строк считаются нулями.</numerusform>
        <numerusform>{count} периодов без строк считаются нулями.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” cannot name the series. Choose a column, such as the product, with at most {limit} values.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Столбец «{column}» не может задавать ряды. Выберите столбец, например товар, где значений не больше {limit}.</translation>
    </message>
    <message>
      <source>The last value ({period}) looks unfinished and is left out. If it is real, say so under “Last periods”.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>Последнее значение ({period}) похоже на незавершённое и исключено. Если оно настоящее, укажите это в поле «Последние периоды».</translation>
    </message>
    <message>
      <source>The values are zero from {period} on. Under “Last periods”, choose whether they are real or still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>В конце ряда стоят нули (начало: {period}). В поле «Последние периоды» выберите, настоящие они или эти периоды ещё не наступили.</translation>
    </message>
    <message numerus="yes">
      <source>The {count} zeros from {period} on are taken as periods still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>
        <numerusform>{count} ноль в конце (начало: {period}) отнесён к будущим периодам.</numerusform>
        <numerusform>{count} нуля в конце (начало: {period}) отнесены к будущим периодам.</numerusform>
        <numerusform>{count} нулей в конце (начало: {period}) отнесены к будущим периодам.</numerusform>
      </translation>
    </message>
    <message>
      <source>Friday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>пятница</translation>
    </message>
    <message>
      <source>Monday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>понедельник</translation>
    </message>
    <message>
      <source>Saturday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>суббота</translation>
    </message>
    <message>
      <source>Sunday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>воскресенье</translation>
    </message>
    <message>
      <source>Thursday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>четверг</translation>
    </message>
    <message>
      <source>Tuesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>вторник</translation>
    </message>
    <message>
      <source>Wednesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>среда</translation>
    </message>
    <message>
      <source>daily</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ежедневно</translation>
    </message>
    <message>
      <source>day</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>день</translation>
    </message>
    <message numerus="yes">
      <source>every {count} days</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз в {count} день</numerusform>
        <numerusform>раз в {count} дня</numerusform>
        <numerusform>раз в {count} дней</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз в {count} час</numerusform>
        <numerusform>раз в {count} часа</numerusform>
        <numerusform>раз в {count} часов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} minutes</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз в {count} минуту</numerusform>
        <numerusform>раз в {count} минуты</numerusform>
        <numerusform>раз в {count} минут</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} months</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз в {count} месяц</numerusform>
        <numerusform>раз в {count} месяца</numerusform>
        <numerusform>раз в {count} месяцев</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} seconds</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз в {count} секунду</numerusform>
        <numerusform>раз в {count} секунды</numerusform>
        <numerusform>раз в {count} секунд</numerusform>
      </translation>
    </message>
    <message>
      <source>extra weekdays</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>избыток будней</translation>
    </message>
    <message>
      <source>hourly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ежечасно</translation>
    </message>
    <message>
      <source>leap day</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>високосный день</translation>
    </message>
    <message>
      <source>month</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>месяц</translation>
    </message>
    <message>
      <source>monthly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ежемесячно</translation>
    </message>
    <message>
      <source>numbered periods</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>нумерованные периоды</translation>
    </message>
    <message>
      <source>quarter</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>квартал</translation>
    </message>
    <message>
      <source>quarterly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ежеквартально</translation>
    </message>
    <message>
      <source>time</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>время</translation>
    </message>
    <message>
      <source>weekly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>еженедельно</translation>
    </message>
    <message>
      <source>working days</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>по рабочим дням</translation>
    </message>
    <message>
      <source>yearly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>ежегодно</translation>
    </message>
    <message>
      <source>{frequency} in working hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>{frequency} в рабочее время</translation>
    </message>
    <message>
      <source>Discontinued</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Прекратился</translation>
    </message>
    <message>
      <source>Forecasting each series</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Прогноз каждого ряда</translation>
    </message>
    <message>
      <source>No model fits: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Нет модели: доля итога</translation>
    </message>
    <message>
      <source>Often zero</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Часто ноль</translation>
    </message>
    <message>
      <source>Run stopped: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Расчёт остановлен: доля итога</translation>
    </message>
    <message>
      <source>Short history: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Мало истории: доля итога</translation>
    </message>
    <message>
      <source>Holidays need a column of dates.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>Для праздников нужен столбец дат.</translation>
    </message>
    <message>
      <source>There are no holidays for “{country}”. Give a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>Для «{country}» нет списка праздников. Укажите код, например DE или TR.</translation>
    </message>
    <message>
      <source>eve of a holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>канун праздника</translation>
    </message>
    <message>
      <source>public holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>праздник</translation>
    </message>
    <message>
      <source>public holidays</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>праздничные дни</translation>
    </message>
    <message>
      <source>The total is modelled and tested on today’s series: stopped ones are left out, and new ones are extended back.</source>
      <extracomment>gmdh_desktop/forecasting/like_for_like.py</extracomment>
      <translation>Итог моделируется и проверяется по нынешним рядам: прекратившиеся исключены, а новые продлены в прошлое.</translation>
    </message>
    <message>
      <source>A forecast takes at most {limit} drivers, counting each value of a category. Choose fewer.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Внешних факторов в прогнозе может быть не более {limit}, считая каждое значение категории. Выберите меньше.</translation>
    </message>
    <message>
      <source>Left out, as it is constant or over half empty: “{column}”.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Столбец «{column}» исключён: он постоянен или пуст более чем наполовину.</translation>
    </message>
    <message>
      <source>“{column}” holds dates or labels, so it cannot be a driver.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Столбец «{column}» содержит даты или метки и не может быть внешним фактором.</translation>
    </message>
    <message>
      <source>“{column}” lacks future values, so only its lags are used, and it is taken to go on as before.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>У столбца «{column}» нет будущих значений, поэтому взяты только его лаги и принято, что он поведёт себя как прежде.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” needs {count} future numbers. Give them all, or add rows to the table.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>
        <numerusform>Для столбца «{column}» нужно {count} будущее значение. Задайте все или добавьте строки в таблицу.</numerusform>
        <numerusform>Для столбца «{column}» нужно {count} будущих значения. Задайте все или добавьте строки в таблицу.</numerusform>
        <numerusform>Для столбца «{column}» нужно {count} будущих значений. Задайте все или добавьте строки в таблицу.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” seems to date the rows, but their order is not clear from it. Correct its dates, or choose the date column; choose none if the oldest row is first.</source>
      <extracomment>gmdh_desktop/forecasting/row_order.py</extracomment>
      <translation>Похоже, столбец «{column}» задаёт время, но порядок строк по нему неясен. Исправьте даты или выберите столбец дат; если первая строка самая ранняя, выберите «Нет».</translation>
    </message>
    <message>
      <source>The last value is far out of line. Check it, or leave its row out.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Последнее значение резко выделяется. Проверьте его или исключите строку.</translation>
    </message>
    <message>
      <source>The periods run across the columns, and each row is a series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Периоды идут по столбцам, а каждая строка — отдельный ряд.</translation>
    </message>
    <message>
      <source>The years and their periods were joined into one series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Годы и их периоды объединены в один ряд.</translation>
    </message>
    <message>
      <source>These periods are far out of line, and the model skips them. Check their values: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Эти периоды резко выделяются, и модель их пропускает. Проверьте их значения: {periods}.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no value and are bridged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>
        <numerusform>Для {count} периода нет значения, пропуски восполнены: {periods}.</numerusform>
        <numerusform>Для {count} периодов нет значения, пропуски восполнены: {periods}.</numerusform>
        <numerusform>Для {count} периодов нет значения, пропуски восполнены: {periods}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” does not hold numbers. Choose another series to forecast.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Столбец «{column}» не числовой. Выберите для прогноза другой ряд.</translation>
    </message>
    <message>
      <source>“{column}” is not always positive, so it has no logarithm. Change the scale.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>В столбце «{column}» не все значения положительны, поэтому логарифм взять нельзя. Измените шкалу.</translation>
    </message>
    <message>
      <source>place in the season</source>
      <extracomment>gmdh_desktop/forecasting/term_names.py</extracomment>
      <translation>место в сезоне</translation>
    </message>
    <message>
      <source>Periods and separate series need a column of dates. Choose one.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Для периодов и отдельных рядов нужен столбец дат. Выберите его.</translation>
    </message>
    <message>
      <source>The dates are made from these columns: {names}.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Даты составлены из столбцов: {names}.</translation>
    </message>
    <message>
      <source>The history is long, so only the part from {date} is used.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>История длинная, поэтому взята только её часть начиная с {date}.</translation>
    </message>
    <message>
      <source>The rows are {frequency}, so they cannot be split into shorter periods.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Частота строк — {frequency}, поэтому их нельзя разбить на более короткие периоды.</translation>
    </message>
    <message>
      <source>The rows come at irregular times, several in a day. Choose the period to add them up by.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Строки идут нерегулярно, по несколько в день. Выберите период, за который их складывать.</translation>
    </message>
    <message>
      <source>The rows were put in time order.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Строки упорядочены по времени.</translation>
    </message>
    <message>
      <source>The values before {date} are left out, as a long break follows them.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Значения до {date} исключены, так как за ними идёт долгий перерыв.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows have no date and are left out.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>{count} строка без даты исключена.</numerusform>
        <numerusform>{count} строки без даты исключены.</numerusform>
        <numerusform>{count} строк без даты исключены.</numerusform>
      </translation>
    </message>
    <message>
      <source>{date} comes long after the other dates. Correct it or leave out its row.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Дата {date} намного позже остальных. Исправьте её или исключите эту строку.</translation>
    </message>
    <message>
      <source>{period} is left out, as the rows cover only a part of it.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Период {period} исключён: строки охватывают лишь его часть.</translation>
    </message>
    <message>
      <source>“{column}” cannot date the rows. Choose a column of dates or numbers.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Столбец «{column}» не может задавать даты строк. Выберите столбец с датами или числами.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has values for only {count} periods, and a forecast needs {needed}. Add rows.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>В столбце «{column}» есть значения лишь за {count} период, а для прогноза нужно {needed}. Добавьте строки.</numerusform>
        <numerusform>В столбце «{column}» есть значения лишь за {count} периода, а для прогноза нужно {needed}. Добавьте строки.</numerusform>
        <numerusform>В столбце «{column}» есть значения лишь за {count} периодов, а для прогноза нужно {needed}. Добавьте строки.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” keeps no steady rhythm, so each row counts as one period.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>В столбце «{column}» нет постоянного шага, поэтому каждая строка считается одним периодом.</translation>
    </message>
    <message>
      <source>period</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>период</translation>
    </message>
    <message>
      <source>value</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>значение</translation>
    </message>
    <message>
      <source>A condition in square brackets counts as 1 if true and 0 if not.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Условие в квадратных скобках равно 1, если оно выполнено, и 0, если нет.</translation>
    </message>
    <message>
      <source>Each term is held within the range that it had in the history.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Каждое слагаемое ограничено диапазоном своих прошлых значений.</translation>
    </message>
    <message>
      <source>Extra weekdays are a month’s Mondays to Fridays less 5/7 of its days.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Избыток будней — число дней месяца с понедельника по пятницу минус 5/7 всех его дней.</translation>
    </message>
    <message>
      <source>The forecast is the formula’s value times {factor}, because logarithms alone run below the mean.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Прогноз равен значению формулы, умноженному на {factor}: без этого логарифмы занижают среднее.</translation>
    </message>
    <message>
      <source>[t-1] marks a value one period earlier, [t-2] two, and so on.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>[t-1] — значение на один период раньше, [t-2] — на два и так далее.</translation>
    </message>
    <message>
      <source>h counts the periods ahead, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>h — число периодов вперёд; для {period} h = 1.</translation>
    </message>
    <message>
      <source>t counts the periods, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>t — номер периода; для {period} t = 1.</translation>
    </message>
    <message>
      <source>A forecast's formula can be copied only as text.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Формулу прогноза можно скопировать только как текст.</translation>
    </message>
    <message>
      <source>A vote has no single formula. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>У голосования нет единой формулы. Экспортируйте книгу с калькулятором.</translation>
    </message>
    <message>
      <source>LaTeX</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>LaTeX</translation>
    </message>
    <message>
      <source>Python</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Python</translation>
    </message>
    <message>
      <source>Spreadsheet formula</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Формула для электронной таблицы</translation>
    </message>
    <message>
      <source>Text</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Текст</translation>
    </message>
    <message>
      <source>A spreadsheet formula cannot read “{column}” as the app did. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Формула в электронной таблице не сможет прочитать «{column}» так же, как программа. Экспортируйте книгу с калькулятором.</translation>
    </message>
    <message>
      <source>Paste the formula into cell {cell} of your sheet, then fill down.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Вставьте формулу в ячейку {cell} своего листа и протяните вниз.</translation>
    </message>
    <message>
      <source>This formula is too long for a cell. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Эта формула слишком длинна для ячейки. Экспортируйте книгу с калькулятором.</translation>
    </message>
    <message>
      <source>chance of {label}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>вероятность {label}</translation>
    </message>
    <message>
      <source>part {number}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>часть {number}</translation>
    </message>
    <message>
      <source>A result below 0 counts as 0.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Результат меньше 0 считается равным 0.</translation>
    </message>
    <message>
      <source>Base level, which the other values are compared with: {levels}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Базовый уровень, с которым сравниваются остальные значения: {levels}.</translation>
    </message>
    <message>
      <source>Here {name} = {expression}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Здесь {name} = {expression}.</translation>
    </message>
    <message>
      <source>The chance of {label} is 1/(1 + exp(-score)). The answer is {label} if that is over {cutoff}, and otherwise {other}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Вероятность класса {label} равна 1/(1 + exp(-балл)). Если она больше {cutoff}, ответ — {label}, иначе — {other}.</translation>
    </message>
    <message>
      <source>The highest score wins. Each class's chance is in proportion to exp(score).</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Побеждает наибольший балл. Вероятность каждого класса пропорциональна exp(балл).</translation>
    </message>
    <message>
      <source>Units: {names}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Единицы: {names}.</translation>
    </message>
    <message>
      <source>In “{text}”: {problem}</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>В «{text}»: {problem}</translation>
    </message>
    <message>
      <source>“{text}” is not a comparison, such as strength &gt;= 40.</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>«{text}» — не сравнение вида прочность &gt;= 40.</translation>
    </message>
    <message>
      <source>Choose one goal: maximise, minimise or hit a value.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Выберите одну цель: максимум, минимум или заданное значение.</translation>
    </message>
    <message>
      <source>The value to hit must be a number.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Заданное значение должно быть числом.</translation>
    </message>
    <message>
      <source>Fit a model of a number or a class first. A forecast has no settings.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Сначала постройте модель числа или класса. У прогноза ряда нет настраиваемых факторов.</translation>
    </message>
    <message>
      <source>For “{target}”, {flag}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Для «{target}» {flag}.</translation>
    </message>
    <message>
      <source>No setting meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Никакие значения факторов не дают: {constraints}.</translation>
    </message>
    <message>
      <source>No setting reaches {value}. This one is the closest.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Значение {value} недостижимо. Эти условия ближе всего к нему.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Никакие значения факторов в области данных не дают: {constraints}.</translation>
    </message>
    <message>
      <source>The model of “{target}” does not predict unseen rows, so this setting is not reliable.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Модель для «{target}» не прогнозирует новые строки, поэтому эти условия ненадёжны.</translation>
    </message>
    <message>
      <source>This setting is at the edge of the data. New trials beyond it may do better.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Эти условия лежат на границе данных. Новые опыты за ней могут дать лучший результат.</translation>
    </message>
    <message>
      <source>This setting is unlike any that was tried, so its predictions may be far off.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Эти условия не похожи ни на один опыт, поэтому прогноз может сильно ошибаться.</translation>
    </message>
    <message>
      <source>{problem} The closest one fails: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>{problem} В ближайшей точке не выполняется: {constraints}.</translation>
    </message>
    <message>
      <source>“{text}” has no value at any allowed setting.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>«{text}» не определено ни при каких допустимых условиях.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}. “{column}” was tried from {low} to {high}.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>Никакие значения факторов в области данных не дают: {constraints}. «{column}» испытан от {low} до {high}.</translation>
    </message>
    <message>
      <source>“{text}” depends on no input, so no setting is best.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>«{text}» не зависит от факторов, поэтому лучших условий нет.</translation>
    </message>
    <message>
      <source>The models of {names} use each other as inputs. Fit them again without the other responses.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>Модели для {names} используют друг друга как факторы. Постройте их заново без других откликов.</translation>
    </message>
    <message>
      <source>“{target}” has no interval, as its error on unseen rows is not measured yet.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>У «{target}» нет интервала: ошибка на новых строках ещё не измерена.</translation>
    </message>
    <message>
      <source>A filter needs a comparison, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>В фильтре нужно сравнение, например age &gt;= 28.</translation>
    </message>
    <message>
      <source>Compare “{column}” with a date in quotes, such as "2024-01-31".</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>Сравнивайте «{column}» с датой в кавычках, например "2024-01-31".</translation>
    </message>
    <message>
      <source>“{text}” does not fit “{column}”, which is a {kind} column.</source>
      <extracomment>gmdh_desktop/preprocessing/corrections.py</extracomment>
      <translation>«{text}» не подходит для столбца «{column}»: его тип — {kind}.</translation>
    </message>
    <message>
      <source>No row meets this condition.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Ни одна строка не отвечает этому условию.</translation>
    </message>
    <message>
      <source>Rows kept: {kept} of {rows}, where {condition}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Оставлено строк: {kept} из {rows}, где {condition}</translation>
    </message>
    <message>
      <source>The new column needs a name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Новому столбцу нужно имя.</translation>
    </message>
    <message>
      <source>There is already a column “{column}”. Choose another name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Столбец «{column}» уже есть. Выберите другое имя.</translation>
    </message>
    <message>
      <source>This has no value in any row.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Выражение не определено ни в одной строке.</translation>
    </message>
    <message>
      <source>{expression}: {problem}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>{expression}: {problem}</translation>
    </message>
    <message>
      <source>That makes over {limit} terms. Choose fewer inputs or kinds of term.</source>
      <extracomment>gmdh_desktop/preprocessing/expansion.py</extracomment>
      <translation>Слагаемых получается больше {limit}. Уменьшите число факторов или видов слагаемых.</translation>
    </message>
    <message>
      <source>The model needs “{column}” in {needed}, but here it is in {found}. Convert the column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Модели нужен столбец «{column}» в единицах {needed}, а здесь он в {found}. Пересчитайте столбец.</translation>
    </message>
    <message>
      <source>The model needs “{column}” to be a {needed} column, but here it is a {found} column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Модели нужен столбец «{column}» типа «{needed}», а здесь его тип — «{found}».</translation>
    </message>
    <message>
      <source>{names} alone gives “{target}” almost exactly. If it is worked out from the target, or is not known in advance, leave it out.</source>
      <extracomment>gmdh_desktop/preprocessing/leakage.py</extracomment>
      <translation>Уже по {names} можно почти точно получить «{target}». Если эти данные вычислены из целевой величины или неизвестны заранее, исключите их.</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}, is far out of line. Check it, or leave the row out.</source>
      <extracomment>gmdh_desktop/preprocessing/outlying_cells.py</extracomment>
      <translation>{value:.10g} в столбце «{column}», строка {row:d}, резко выделяется. Проверьте значение или исключите строку.</translation>
    </message>
    <message>
      <source>The model needs columns that this table lacks: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/preprocessor.py</extracomment>
      <translation>Модели нужны столбцы, которых нет в этой таблице: {names}.</translation>
    </message>
    <message>
      <source>An empty cell means “no” in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Пустая ячейка означает «нет» в столбцах: {names}.</translation>
    </message>
    <message>
      <source>Dates are used only if chosen as inputs: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Даты используются, только если выбрать их факторами: {names}.</translation>
    </message>
    <message>
      <source>Empty cells in {names} leave too few rows. Fill them or drop those inputs.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Из-за пустых ячеек в столбцах {names} остаётся слишком мало строк. Заполните их или исключите эти факторы.</translation>
    </message>
    <message>
      <source>Left out as identifiers or free text: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Исключены как идентификаторы или произвольный текст: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are calculated from the target: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Исключены, так как вычислены из целевой величины: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are mostly empty: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Исключены столбцы, пустые в большинстве строк: {names}.</translation>
    </message>
    <message>
      <source>No input can be used: {names} hold free text or are mostly empty. Choose others or correct their kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Нет пригодных факторов: столбцы {names} содержат произвольный текст или в основном пусты. Выберите другие или исправьте их тип.</translation>
    </message>
    <message>
      <source>The formula cannot use the target “{column}” itself.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>В формуле нельзя использовать сам целевой столбец «{column}».</translation>
    </message>
    <message>
      <source>Your own formula predicts a number. Choose that task.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Своя формула прогнозирует число. Выберите эту задачу.</translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells are filled with their column's median, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} пустая ячейка заполнена медианой столбца: {names}.</numerusform>
        <numerusform>{count} пустые ячейки заполнены медианой столбца: {names}.</numerusform>
        <numerusform>{count} пустых ячеек заполнено медианой столбца: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells count as a value of their own, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} пустая ячейка считается отдельным значением в столбцах: {names}.</numerusform>
        <numerusform>{count} пустые ячейки считаются отдельным значением в столбцах: {names}.</numerusform>
        <numerusform>{count} пустых ячеек считаются отдельным значением в столбцах: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” cannot be calculated there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} строка исключена: в ней нельзя вычислить «{column}».</numerusform>
        <numerusform>{count} строки исключены: в них нельзя вычислить «{column}».</numerusform>
        <numerusform>{count} строк исключено: в них нельзя вычислить «{column}».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” is empty there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>Исключена {count} строка без значения в столбце «{column}».</numerusform>
        <numerusform>Исключены {count} строки без значения в столбце «{column}».</numerusform>
        <numerusform>Исключено {count} строк без значения в столбце «{column}».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows of {rows} are dropped for empty cells in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>Исключена {count} строка из {rows}, так как есть пустые ячейки в столбцах: {names}.</numerusform>
        <numerusform>Исключены {count} строки из {rows}, так как есть пустые ячейки в столбцах: {names}.</numerusform>
        <numerusform>Исключено {count} строк из {rows}, так как есть пустые ячейки в столбцах: {names}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds dates, identifiers or free text, which cannot be predicted. Choose another target or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Столбец «{column}» содержит даты, идентификаторы или произвольный текст, а их прогнозировать нельзя. Выберите другой целевой столбец или исправьте тип.</translation>
    </message>
    <message>
      <source>“{column}” holds words. Predict it as a class or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Столбец «{column}» содержит слова. Прогнозируйте его как класс или исправьте тип.</translation>
    </message>
    <message>
      <source>“{column}” is zero or negative in places. Untick “Logarithm of the target”.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>В столбце «{column}» есть нули или отрицательные значения. Отключите «Логарифм цели».</translation>
    </message>
    <message>
      <source>A value beyond its range counts as the nearest end: {ranges}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Значение вне своего диапазона заменяется ближайшей границей: {ranges}.</translation>
    </message>
    <message>
      <source>An empty {column} counts as {value}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Пустое значение {column} заменяется на {value}.</translation>
    </message>
    <message>
      <source>The difference of two dates is in days.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Разность двух дат выражена в днях.</translation>
    </message>
    <message>
      <source>{column} from {low} to {high}</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{column} от {low} до {high}</translation>
    </message>
    <message>
      <source>{marked} is {column} held between {low} and {high}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{marked} — это {column} с ограничением от {low} до {high}.</translation>
    </message>
    <message>
      <source>“{name}” is damaged or is not a GMDH Desktop project. Try another copy.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>Файл «{name}» повреждён или не является проектом GMDH Desktop. Попробуйте другую копию.</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer GMDH Desktop ({version}). Update the app to open it.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>Файл «{name}» сохранён в более новой версии GMDH Desktop ({version}). Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
      <source>Opening the project</source>
      <extracomment>gmdh_desktop/projects/decoding.py</extracomment>
      <translation>Открытие проекта</translation>
    </message>
    <message>
      <source>Best so far: {formula}</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Пока лучшая: {formula}</translation>
    </message>
    <message>
      <source>Chosen model</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Выбранная модель</translation>
    </message>
    <message>
      <source>Complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Сложность</translation>
    </message>
    <message>
      <source>Error</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Ошибка</translation>
    </message>
    <message>
      <source>Error against complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Ошибка и сложность</translation>
    </message>
    <message>
      <source>The best formula of each length</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Лучшая формула каждой длины</translation>
    </message>
    <message>
      <source>The count of inputs, numbers, operators and functions in the formula.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Сколько в формуле факторов, чисел, знаков действий и функций.</translation>
    </message>
    <message>
      <source>The search's own estimate of the typical error (RMSE). It ranks the formulas.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Оценка типичной ошибки (RMSE), сделанная самим поиском. По ней упорядочены формулы.</translation>
    </message>
    <message>
      <source>Data and settings</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Данные и настройки</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Результат</translation>
    </message>
    <message>
      <source>Search</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>(the constant alone)</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>(только константа)</translation>
    </message>
    <message>
      <source>1 is the best model of its selection row.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>1 — лучшая модель своего ряда селекции.</translation>
    </message>
    <message>
      <source>Added</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Добавлено</translation>
    </message>
    <message>
      <source>Compared with the best model of this selection row, or of the row before.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>По сравнению с лучшей моделью этого или предыдущего ряда селекции.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Критерий</translation>
    </message>
    <message>
      <source>Dropped</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Удалено</translation>
    </message>
    <message>
      <source>In the best model</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>В лучшей модели</translation>
    </message>
    <message>
      <source>Map of terms</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Карта слагаемых</translation>
    </message>
    <message>
      <source>Only the commonest terms and the sizes near the chosen one are shown.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Показаны только самые частые слагаемые и размеры, близкие к выбранному.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Место</translation>
    </message>
    <message>
      <source>The best model so far uses: {terms}.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Пока лучшая модель использует: {terms}.</translation>
    </message>
    <message>
      <source>{criterion}. It chose the model, and is not its accuracy.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>{criterion}. По этой величине выбрана модель, но это не её точность.</translation>
    </message>
    <message>
      <source>Actual class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Истинный класс</translation>
    </message>
    <message>
      <source>Area {area:.3f}</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Площадь {area:.3f}</translation>
    </message>
    <message>
      <source>Class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Класс</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Матрица ошибок</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Порог</translation>
    </message>
    <message>
      <source>Each class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>По классам</translation>
    </message>
    <message>
      <source>Each column is a predicted class.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Каждый столбец — класс по прогнозу.</translation>
    </message>
    <message>
      <source>False alarms, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Ложные тревоги, %</translation>
    </message>
    <message>
      <source>Found (recall), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Полнота (найдено), %</translation>
    </message>
    <message>
      <source>Found, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Найдено, %</translation>
    </message>
    <message>
      <source>Guessing</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Наугад</translation>
    </message>
    <message>
      <source>Misses: {misses} of {cases} “{label}”. False alarms: {alarms} of {others} “{other}”.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Пропуски: {misses} из {cases} «{label}». Ложные тревоги: {alarms} из {others} «{other}».</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>ROC-кривая</translation>
    </message>
    <message>
      <source>Right when called (precision), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Точность (названо верно), %</translation>
    </message>
    <message>
      <source>Rows</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Строки</translation>
    </message>
    <message>
      <source>Undecided</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Без решения</translation>
    </message>
    <message>
      <source>(constant)</source>
      <extracomment>gmdh_desktop/reports/coded_units.py</extracomment>
      <translation>(константа)</translation>
    </message>
    <message>
      <source>Each term changes the target by a percentage.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Каждое слагаемое меняет целевую величину на некоторый процент.</translation>
    </message>
    <message>
      <source>How much it would vary from sample to sample.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Насколько коэффициент менялся бы от выборки к выборке.</translation>
    </message>
    <message>
      <source>Node</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Узел</translation>
    </message>
    <message>
      <source>On the fitted rows and the logarithmic scale: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>На обучающих строках в логарифмической шкале: R² {r2}, скорректированный R² {adjusted}.</translation>
    </message>
    <message>
      <source>On the fitted rows: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>На обучающих строках: R² {r2}, скорректированный R² {adjusted}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the coefficient.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Доверительный интервал коэффициента на уровне 95%.</translation>
    </message>
    <message>
      <source>The chance of so large a t if the term had no effect.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Вероятность получить столь большое t, если бы слагаемое ни на что не влияло.</translation>
    </message>
    <message>
      <source>The coefficient divided by its standard error.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Коэффициент, делённый на его стандартную ошибку.</translation>
    </message>
    <message>
      <source>The standardised coefficient: compare terms by its size.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Стандартизованный коэффициент: по его величине можно сравнивать слагаемые.</translation>
    </message>
    <message>
      <source>Variance inflation. Above 10, the term nearly repeats the others.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Фактор инфляции дисперсии (мультиколлинеарность). Если он больше 10, слагаемое почти дублирует остальные.</translation>
    </message>
    <message>
      <source>Average error (MAE)</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Средняя ошибка (MAE)</translation>
    </message>
    <message>
      <source>Lower and further left is better. Runs whose whiskers overlap are about as good.</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Чем ниже и левее, тем лучше. Расчёты с перекрывающимися «усами» примерно равноценны.</translation>
    </message>
    <message>
      <source>Not comparable: another target ({target})</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Несопоставимо: другая цель ({target})</translation>
    </message>
    <message>
      <source>Not comparable: checked on other rows</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Несопоставимо: проверено на других строках</translation>
    </message>
    <message>
      <source>One standard error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Одна стандартная ошибка</translation>
    </message>
    <message>
      <source>Remarks</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Примечания</translation>
    </message>
    <message>
      <source>Runs</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Расчёты</translation>
    </message>
    <message>
      <source>Seconds</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Время, с</translation>
    </message>
    <message>
      <source>Stopped</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Остановлен</translation>
    </message>
    <message>
      <source>This run</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Этот расчёт</translation>
    </message>
    <message>
      <source>Typical error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Типичная ошибка</translation>
    </message>
    <message>
      <source>A point has the colour of its measured value.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Цвет точки отвечает измеренному значению.</translation>
    </message>
    <message>
      <source>Contour plot</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Линии уровня</translation>
    </message>
    <message>
      <source>Data and fitted contours</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Данные и линии уровня</translation>
    </message>
    <message>
      <source>Each line joins equal predictions of {target}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Каждая линия соединяет равные прогнозы величины {target}.</translation>
    </message>
    <message>
      <source>The 95% interval is about ±{width}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>95%-й интервал — около ±{width}.</translation>
    </message>
    <message>
      <source>The answer changes at the solid lines.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>На сплошных линиях ответ меняется.</translation>
    </message>
    <message>
      <source>The labels give the chance of “{label}”.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Подписи — вероятность «{label}».</translation>
    </message>
    <message>
      <source>At {input} = {value}: {rule}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>При {input} = {value}: {rule}</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>{first} или {second}</translation>
    </message>
    <message>
      <source>“{label}” if {condition}, otherwise “{other}”.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>«{label}», если {condition}, иначе «{other}».</translation>
    </message>
    <message>
      <source>“{label}” in every case.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>«{label}» во всех случаях.</translation>
    </message>
    <message>
      <source>A curve or a funnel means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Изгиб или воронка означают, что модель чего-то не учитывает.</translation>
    </message>
    <message>
      <source>A perfect prediction</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Идеальный прогноз</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Actual minus predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Факт минус прогноз</translation>
    </message>
    <message>
      <source>Actual {target}</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>{target}: факт</translation>
    </message>
    <message>
      <source>Always the mean (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Всегда среднее (RMSE)</translation>
    </message>
    <message>
      <source>Errors (residuals)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Остатки (ошибки)</translation>
    </message>
    <message>
      <source>Expected of normal errors</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Квантили нормального распределения</translation>
    </message>
    <message>
      <source>Fitted rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Обучающие строки</translation>
    </message>
    <message>
      <source>Fitted rows far to the right have unusual inputs. Check those that are far from zero too.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>У обучающих строк далеко справа необычные значения факторов. Проверьте те из них, что ещё и далеки от нуля.</translation>
    </message>
    <message>
      <source>Measure</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Показатель</translation>
    </message>
    <message>
      <source>Predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Прогноз и факт</translation>
    </message>
    <message>
      <source>Shape of the errors (normal quantiles)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Нормальность остатков (график Q–Q)</translation>
    </message>
    <message>
      <source>Share explained (R²)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Объяснённая доля (R²)</translation>
    </message>
    <message>
      <source>Standardised residual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Стандартизованный остаток</translation>
    </message>
    <message>
      <source>Sways the fit (Cook's distance over {limit})</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Сильно влияет на модель (расстояние Кука больше {limit})</translation>
    </message>
    <message>
      <source>The fitted rows lie along the line if their errors are normally distributed.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Если ошибки распределены нормально, обучающие строки ложатся вдоль прямой.</translation>
    </message>
    <message>
      <source>These are the rows that the model learned from, so it looks better than it is.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>На этих строках модель обучалась, поэтому она выглядит лучше, чем есть.</translation>
    </message>
    <message>
      <source>Typical error (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Типичная ошибка (RMSE)</translation>
    </message>
    <message>
      <source>Unseen rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Новые строки</translation>
    </message>
    <message>
      <source>Unusual rows (leverage)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Необычные строки (рычаг)</translation>
    </message>
    <message>
      <source>Calculated column</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Вычисляемый столбец</translation>
    </message>
    <message>
      <source>Changes</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Правки</translation>
    </message>
    <message>
      <source>Corrected cell</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Исправленная ячейка</translation>
    </message>
    <message>
      <source>Row filter</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Фильтр строк</translation>
    </message>
    <message>
      <source>empty</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>пусто</translation>
    </message>
    <message>
      <source>{column}, row {row:d}: {old} → {new}</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{column}, строка {row:d}: {old} → {new}</translation>
    </message>
    <message>
      <source>{condition} ({kept} of {rows})</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{condition} ({kept} из {rows})</translation>
    </message>
    <message numerus="yes">
      <source>{count} corrected cells</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>
        <numerusform>{count} исправленная ячейка</numerusform>
        <numerusform>{count} исправленные ячейки</numerusform>
        <numerusform>{count} исправленных ячеек</numerusform>
      </translation>
    </message>
    <message>
      <source>Effect of one standard deviation of the term</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Эффект одного стандартного отклонения слагаемого</translation>
    </message>
    <message>
      <source>How often each term was chosen</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Как часто выбиралось каждое слагаемое</translation>
    </message>
    <message>
      <source>If they were independent (jury formula)</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Теорема Кондорсе (независимые голоса)</translation>
    </message>
    <message>
      <source>Measured out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Измерено (OOB)</translation>
    </message>
    <message>
      <source>Members, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Участники, %</translation>
    </message>
    <message>
      <source>One member is right in {share} of cases. Members make the same mistakes, so a vote gains less.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Один участник прав в {share} случаев. Участники ошибаются одинаково, поэтому выигрыш от голосования меньше.</translation>
    </message>
    <message>
      <source>Right, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Верно, %</translation>
    </message>
    <message>
      <source>Spread of the coefficients: {name}</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Разброс коэффициентов: {name}</translation>
    </message>
    <message>
      <source>Stable from here</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Порог устойчивости</translation>
    </message>
    <message>
      <source>The terms most often chosen are shown.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Показаны слагаемые, которые выбирались чаще всего.</translation>
    </message>
    <message>
      <source>Voters</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Число голосующих</translation>
    </message>
    <message>
      <source>What the vote gains</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Что даёт голосование</translation>
    </message>
    <message>
      <source>With a minus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>С минусом</translation>
    </message>
    <message>
      <source>With a plus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>С плюсом</translation>
    </message>
    <message>
      <source>{share} of the members</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>{share} участников</translation>
    </message>
    <message>
      <source>A tie counts as wrong.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Ничья считается ошибкой.</translation>
    </message>
    <message>
      <source>Jury formula</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Теорема Кондорсе</translation>
    </message>
    <message>
      <source>Odd M</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Нечётные M</translation>
    </message>
    <message>
      <source>P = Σ C(M, i) · p^i · (1 − p)^(M − i), summed over i &gt; M/2</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>P = Σ C(M, i) · p^i · (1 − p)^(M − i), сумма по i &gt; M/2</translation>
    </message>
    <message>
      <source>With p = {p} and M = {count}, the majority of independent voters is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>При p = {p} и M = {count} большинство независимых голосующих право в {share} случаев.</translation>
    </message>
    <message>
      <source>Actual: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Факт: {value}.</translation>
    </message>
    <message>
      <source>Bootstrap sample of member {number}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Бутстреп-выборка участника {number}</translation>
    </message>
    <message>
      <source>Draws: {draws}. Different rows drawn: {distinct} of {rows} ({share}). Out of bag: {unseen}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Извлечений: {draws}. Разных строк: {distinct} из {rows} ({share}). Не попали в выборку (OOB): {unseen}.</translation>
    </message>
    <message>
      <source>In the sample</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>В выборке</translation>
    </message>
    <message>
      <source>Its chance, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Его вероятность, %</translation>
    </message>
    <message>
      <source>Member</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Участник</translation>
    </message>
    <message>
      <source>Out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Вне выборки (OOB)</translation>
    </message>
    <message>
      <source>Role</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Роль</translation>
    </message>
    <message>
      <source>Row</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Строка</translation>
    </message>
    <message>
      <source>Subspace: all inputs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Подпространство: все факторы.</translation>
    </message>
    <message>
      <source>Subspace: {terms}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Подпространство: {terms}.</translation>
    </message>
    <message>
      <source>The ensemble has no answer, as this row lacks a value that it needs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>У ансамбля нет ответа: в этой строке нет нужного значения.</translation>
    </message>
    <message>
      <source>The ensemble's answer: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Ответ ансамбля: {value}.</translation>
    </message>
    <message>
      <source>The members are averaged on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Участники усредняются в логарифмической шкале.</translation>
    </message>
    <message>
      <source>The members on row {number:d}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Ответы участников для строки {number:d}</translation>
    </message>
    <message>
      <source>This result was saved without its members' samples. Run it again to see them.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Этот результат сохранён без выборок участников. Запустите его снова, чтобы их увидеть.</translation>
    </message>
    <message>
      <source>This row was not used in the fit.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Эта строка не использовалась при обучении.</translation>
    </message>
    <message>
      <source>Times drawn</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Число попаданий</translation>
    </message>
    <message>
      <source>Vote</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Голос</translation>
    </message>
    <message>
      <source>Votes: {shares}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Голоса: {shares}.</translation>
    </message>
    <message>
      <source>Weight</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Вес</translation>
    </message>
    <message>
      <source>{method}, fitted on all rows.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>{method}: обучено на всех строках.</translation>
    </message>
    <message>
      <source>A member that left a term out counts as a coefficient of 0.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Если участник не включил слагаемое, коэффициент считается равным 0.</translation>
    </message>
    <message>
      <source>A tie goes to the commoner class.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>При ничьей выбирается более частый класс.</translation>
    </message>
    <message>
      <source>Bootstrap intervals</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Бутстреп-интервалы</translation>
    </message>
    <message>
      <source>Chosen, %</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Выбрано, %</translation>
    </message>
    <message>
      <source>Out of bag, the typical error is {error}.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Типичная ошибка по OOB-оценке равна {error}.</translation>
    </message>
    <message>
      <source>Out of bag, the vote is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>По OOB-оценке голосование даёт верный ответ в {share} случаев.</translation>
    </message>
    <message>
      <source>Spread</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Разброс</translation>
    </message>
    <message>
      <source>Stable</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Устойчиво</translation>
    </message>
    <message>
      <source>Terms of the members</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Слагаемые участников</translation>
    </message>
    <message>
      <source>The errors are on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Ошибки даны в логарифмической шкале.</translation>
    </message>
    <message>
      <source>The members in which the coefficient has this sign.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Участники, у которых коэффициент имеет этот знак.</translation>
    </message>
    <message>
      <source>Tied votes: {ties}. Undecided: {undecided} of {rows} fitted rows.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Ничьих: {ties}. Обучающих строк без решения: {undecided} из {rows}.</translation>
    </message>
    <message>
      <source>{share} from</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share}: от</translation>
    </message>
    <message>
      <source>{share} to</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share}: до</translation>
    </message>
    <message>
      <source>95% interval</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Интервал 95%</translation>
    </message>
    <message>
      <source>Chance of “{label}”, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Вероятность «{label}», %</translation>
    </message>
    <message>
      <source>Chance, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Вероятность, %</translation>
    </message>
    <message>
      <source>Data and fitted curve</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Данные и подобранная кривая</translation>
    </message>
    <message>
      <source>Each point is the curve plus that row's error (a partial residual).</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Каждая точка — кривая плюс ошибка этой строки (частный остаток).</translation>
    </message>
    <message>
      <source>Effect of an input</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Влияние фактора</translation>
    </message>
    <message>
      <source>Measured</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Измерено</translation>
    </message>
    <message>
      <source>All series</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Все ряды</translation>
    </message>
    <message>
      <source>Follows the level, trend and season by averaging many smoothing models.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Отслеживает уровень, тренд и сезонность, усредняя множество моделей сглаживания.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>It was not tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Проверка на истории не проводилась.</translation>
    </message>
    <message>
      <source>Model</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Модель</translation>
    </message>
    <message>
      <source>Tested on the past, it was off by {error} on average; “{naive}” was off by {naive_error}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>При проверке на истории средняя ошибка составила {error}, а у правила «{naive}» — {naive_error}.</translation>
    </message>
    <message numerus="yes">
      <source>The figures here are for all {count} series together.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>Здесь {count} ряд взят в целом.</numerusform>
        <numerusform>Здесь все {count} ряда взяты вместе.</numerusform>
        <numerusform>Здесь все {count} рядов взяты вместе.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{column}” is forecast for {count} periods, {first} to {last}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>Прогноз «{column}» на {count} период: с {first} по {last}.</numerusform>
        <numerusform>Прогноз «{column}» на {count} периода: с {first} по {last}.</numerusform>
        <numerusform>Прогноз «{column}» на {count} периодов: с {first} по {last}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Last forecast and what happened</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Прошлый прогноз и факт</translation>
    </message>
    <message>
      <source>Test on the past</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Проверка на истории</translation>
    </message>
    <message numerus="yes">
      <source>The last {count} periods of history are shown.</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>
        <numerusform>Показан конец истории: {count} период.</numerusform>
        <numerusform>Показан конец истории: {count} периода.</numerusform>
        <numerusform>Показан конец истории: {count} периодов.</numerusform>
      </translation>
    </message>
    <message>
      <source>what happened</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>факт</translation>
    </message>
    <message>
      <source>{level} band</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>интервал {level}</translation>
    </message>
    <message>
      <source>Average error, % (MAPE)</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Средняя ошибка, % (MAPE)</translation>
    </message>
    <message>
      <source>Averages by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Средние по годам</translation>
    </message>
    <message>
      <source>By period</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>По периодам</translation>
    </message>
    <message>
      <source>Each year holds the known values and, after them, the forecast.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>В каждый год входят известные значения, а после них — прогноз.</translation>
    </message>
    <message>
      <source>It was off by {error} on average, and the band held {share} of the values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Он ошибся в среднем на {error}; в интервал попало {share} значений.</translation>
    </message>
    <message>
      <source>Planned drivers</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Плановые значения внешних факторов</translation>
    </message>
    <message>
      <source>RMSE</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>The forecast is for {first} to {last}, and “before” is for as many periods before it. The error is that of one period, tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Прогноз дан за {first} – {last}, «ранее» — за столько же периодов до него. Ошибка — за один период, по проверке на истории.</translation>
    </message>
    <message>
      <source>The test knew the true values of {names}; a wrong guess of them adds to the error.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>При проверке были известны истинные значения факторов ({names}); неточность в них увеличит ошибку.</translation>
    </message>
    <message>
      <source>The true value should lie between lower and upper in {level} of the periods.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Истинное значение должно лежать между нижней и верхней границами в {level} периодов.</translation>
    </message>
    <message>
      <source>Totals by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Итоги по годам</translation>
    </message>
    <message numerus="yes">
      <source>Tried at {count} earlier times, blind to later values. The band held {share} of the true values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>
        <numerusform>Прогноз проверен в {count} точке в прошлом, без знания последующих значений. В интервал попало {share} значений.</numerusform>
        <numerusform>Прогноз проверен в {count} точках в прошлом, без знания последующих значений. В интервал попало {share} значений.</numerusform>
        <numerusform>Прогноз проверен в {count} точках в прошлом, без знания последующих значений. В интервал попало {share} значений.</numerusform>
      </translation>
    </message>
    <message>
      <source>Worst error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Макс. ошибка</translation>
    </message>
    <message>
      <source>before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>ранее</translation>
    </message>
    <message>
      <source>constant</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>константа</translation>
    </message>
    <message>
      <source>error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>ошибка</translation>
    </message>
    <message>
      <source>error, %</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>ошибка, %</translation>
    </message>
    <message>
      <source>remark</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>примечание</translation>
    </message>
    <message>
      <source>same as the last value</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>как последнее значение</translation>
    </message>
    <message>
      <source>same period last season</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>как в прошлом сезоне</translation>
    </message>
    <message>
      <source>same period last week</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>как неделю назад</translation>
    </message>
    <message>
      <source>same period last year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>как год назад</translation>
    </message>
    <message>
      <source>same time the day before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>как накануне в то же время</translation>
    </message>
    <message>
      <source>series</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>ряд</translation>
    </message>
    <message>
      <source>How much the predictions change when the values of an input are shuffled.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Насколько меняются прогнозы, если перемешать значения фактора.</translation>
    </message>
    <message>
      <source>Importance of the inputs</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Важность факторов</translation>
    </message>
    <message>
      <source>Share of the importance, %</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Доля важности, %</translation>
    </message>
    <message>
      <source>The first {shown} of {inputs} inputs are shown.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Показаны первые факторы: {shown} из {inputs}.</translation>
    </message>
    <message>
      <source>(factor)</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>(множитель)</translation>
    </message>
    <message>
      <source>A network or an ensemble has no standard errors. For them, run a method that gives one equation.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>У сети и ансамбля нет стандартных ошибок. Чтобы их получить, запустите метод, дающий одно уравнение.</translation>
    </message>
    <message>
      <source>The standard errors are clustered by “{column}” (groups: {groups}).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Стандартные ошибки кластеризованы по «{column}» (групп: {groups}).</translation>
    </message>
    <message>
      <source>The standard errors are robust (HC3).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Стандартные ошибки робастные (HC3).</translation>
    </message>
    <message>
      <source>There are no odds ratios: the terms separate the classes, or the model is too large.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Отношений шансов нет: слагаемые полностью разделяют классы или модель слишком велика.</translation>
    </message>
    <message>
      <source>With so few groups they may still be too small.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>При столь малом числе групп они всё ещё могут быть занижены.</translation>
    </message>
    <message>
      <source>power of {term}</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>показатель степени {term}</translation>
    </message>
    <message>
      <source>Accepted</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Принят</translation>
    </message>
    <message>
      <source>Below the limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Ниже порога</translation>
    </message>
    <message>
      <source>Candidates</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Кандидаты</translation>
    </message>
    <message>
      <source>Decision</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Решение</translation>
    </message>
    <message>
      <source>E did not fall</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E не снизился</translation>
    </message>
    <message>
      <source>E must fall, and the gain in RSS must reach the limit.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E должен снизиться, а выигрыш RSS — достичь порога.</translation>
    </message>
    <message>
      <source>Gain</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Выигрыш</translation>
    </message>
    <message>
      <source>Gain in E</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Выигрыш E</translation>
    </message>
    <message>
      <source>Gain in RSS</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Выигрыш RSS</translation>
    </message>
    <message>
      <source>How far the best model's sum of squared errors on all rows fell.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Насколько снизилась сумма квадратов ошибок лучшей модели на всех строках.</translation>
    </message>
    <message>
      <source>How far the criterion fell since the last step that was kept.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Насколько снизился критерий с последнего принятого шага.</translation>
    </message>
    <message>
      <source>Limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Порог</translation>
    </message>
    <message>
      <source>Starting point</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Начало</translation>
    </message>
    <message>
      <source>The least gain that is accepted. It applies to the gain in RSS, if one is shown.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Наименьший принимаемый выигрыш. Относится к выигрышу RSS, если тот показан.</translation>
    </message>
    <message>
      <source>The lowest E wins.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Побеждает наименьший E.</translation>
    </message>
    <message>
      <source>The models that were scored, or ruled out by a bound.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Модели, которые были оценены или отсечены по границе.</translation>
    </message>
    <message>
      <source>The search may go past a rejected row to look for a better one.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Поиск может пройти дальше отклонённого ряда, чтобы найти лучший.</translation>
    </message>
    <message>
      <source>Across</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Ось X</translation>
    </message>
    <message>
      <source>Up</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Ось Y</translation>
    </message>
    <message>
      <source>The other inputs are at their typical values.</source>
      <extracomment>gmdh_desktop/reports/model_view.py</extracomment>
      <translation>Остальные факторы имеют типичные значения.</translation>
    </message>
    <message>
      <source>Answer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Ответ</translation>
    </message>
    <message>
      <source>Inputs</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Факторы</translation>
    </message>
    <message>
      <source>Layer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Слой</translation>
    </message>
    <message>
      <source>Network</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Сеть</translation>
    </message>
    <message>
      <source>Nodes</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Узлы</translation>
    </message>
    <message>
      <source>Best settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Лучшие условия</translation>
    </message>
    <message>
      <source>Predictions at these settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Прогноз при этих условиях</translation>
    </message>
    <message>
      <source>Response</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Отклик</translation>
    </message>
    <message>
      <source>no effect</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>не влияет</translation>
    </message>
    <message>
      <source>{value} at worst</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>{value} в худшем случае</translation>
    </message>
    <message>
      <source>Held fixed: {names}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Закреплены: {names}.</translation>
    </message>
    <message>
      <source>In {formula}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>В формуле {formula}.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Параметр</translation>
    </message>
    <message>
      <source>Parameters</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Параметры</translation>
    </message>
    <message>
      <source>Sum of squared errors: {rss}. Degrees of freedom: {degrees}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Остаточная сумма квадратов: {rss}. Степеней свободы: {degrees}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the parameter.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>95%-й доверительный интервал параметра.</translation>
    </message>
    <message>
      <source>The intervals assume that this form is right.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Интервалы верны, если верен вид формулы.</translation>
    </message>
    <message>
      <source>Base level</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Базовый уровень</translation>
    </message>
    <message>
      <source>Check on later rows, in order of</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Проверка на поздних строках, столбец времени</translation>
    </message>
    <message>
      <source>File</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Файл</translation>
    </message>
    <message>
      <source>Forced terms</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Обязательные слагаемые</translation>
    </message>
    <message>
      <source>Groups</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Группы</translation>
    </message>
    <message>
      <source>Made with GMDH Desktop {version} on {date}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Создано {date} в GMDH Desktop {version}.</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Нет</translation>
    </message>
    <message>
      <source>Rows in the table</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Строк в таблице</translation>
    </message>
    <message>
      <source>Rows left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Исключено строк</translation>
    </message>
    <message>
      <source>Rows used</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Использовано строк</translation>
    </message>
    <message>
      <source>Rows used: {rows}, except {exceptions}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Использованы строки {rows}, кроме {exceptions}.</translation>
    </message>
    <message>
      <source>Rows used: {rows}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Использованы строки {rows}.</translation>
    </message>
    <message>
      <source>Setting</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Параметр</translation>
    </message>
    <message>
      <source>Settings</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>Sheet</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Лист</translation>
    </message>
    <message>
      <source>Target</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Целевой столбец</translation>
    </message>
    <message>
      <source>Task</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Terms left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Исключённые слагаемые</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Да</translation>
    </message>
    <message>
      <source>empty or unusable cells</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>пустые или непригодные ячейки</translation>
    </message>
    <message>
      <source>left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>исключено</translation>
    </message>
    <message numerus="yes">
      <source>{count} inputs</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>
        <numerusform>{count} фактор</numerusform>
        <numerusform>{count} фактора</numerusform>
        <numerusform>{count} факторов</numerusform>
      </translation>
    </message>
    <message>
      <source>{kept} of {rows} rows</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Строк: {kept} из {rows}</translation>
    </message>
    <message>
      <source>Always the mean</source>
      <extracomment>gmdh_desktop/reports/regression.py</extracomment>
      <translation>Всегда среднее</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Скорректированный R²</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Логарифм правдоподобия</translation>
    </message>
    <message>
      <source>Observations</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Наблюдений</translation>
    </message>
    <message>
      <source>On the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>В логарифмической шкале.</translation>
    </message>
    <message>
      <source>Predicted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Прогнозный R²</translation>
    </message>
    <message>
      <source>Pseudo-R² (McFadden)</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Псевдо-R² (Макфадден)</translation>
    </message>
    <message>
      <source>Regression table</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Таблица регрессии</translation>
    </message>
    <message>
      <source>Residual standard error</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Стандартная ошибка остатков</translation>
    </message>
    <message>
      <source>Standard errors are in parentheses.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>В скобках — стандартные ошибки.</translation>
    </message>
    <message>
      <source>The coefficients are log-odds against “{base}”.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Коэффициенты — логарифмы шансов относительно «{base}».</translation>
    </message>
    <message>
      <source>Ensemble</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Ансамбль</translation>
    </message>
    <message>
      <source>Formulas</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Формулы</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>The members vote, so there is no single formula.</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Участники голосуют, поэтому единой формулы нет.</translation>
    </message>
    <message>
      <source>A sample of {shown} of the {rows} rows is shown.</source>
      <extracomment>gmdh_desktop/reports/sampling.py</extracomment>
      <translation>Показана выборка строк: {shown} из {rows}.</translation>
    </message>
    <message>
      <source>(none)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(нет)</translation>
    </message>
    <message>
      <source>(others)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(прочие)</translation>
    </message>
    <message>
      <source>Any two columns</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Любые два столбца</translation>
    </message>
    <message>
      <source>Colour</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Цвет</translation>
    </message>
    <message>
      <source>Coloured by “{column}”.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Цвет — по столбцу «{column}».</translation>
    </message>
    <message>
      <source>Errors against a column or the row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Ошибки по столбцу или порядку строк</translation>
    </message>
    <message>
      <source>On the fitted rows. A trend or a curve means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>На обучающих строках. Тренд или изгиб значит, что модель что-то упускает.</translation>
    </message>
    <message>
      <source>Row of the file</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Строка файла</translation>
    </message>
    <message>
      <source>Row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Порядок строк</translation>
    </message>
    <message>
      <source>Answers of a class that the model does not know: {rows}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Ответов с классом, неизвестным модели: {rows}.</translation>
    </message>
    <message>
      <source>Inside the 95% interval: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>В 95%-м интервале: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Predicted correctly: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Строк с известным ответом: {rows}. Верных прогнозов: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Typical error on them (RMSE): {error}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Строк с известным ответом: {rows}. Типичная ошибка на них (RMSE): {error}.</translation>
    </message>
    <message>
      <source>Best by this score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Лучшая по этой оценке</translation>
    </message>
    <message>
      <source>Course of the search</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Ход поиска</translation>
    </message>
    <message>
      <source>Criterion as RMSE of “{target}”</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Критерий в единицах «{target}» (RMSE)</translation>
    </message>
    <message>
      <source>E (lower is better)</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>E (меньше — лучше)</translation>
    </message>
    <message>
      <source>Exact: in the steps shown, no candidate that could win was skipped.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Точный поиск: на показанных шагах не пропущен ни один кандидат, который мог бы победить.</translation>
    </message>
    <message>
      <source>Higher is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Больше — лучше</translation>
    </message>
    <message>
      <source>Lower is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Меньше — лучше</translation>
    </message>
    <message>
      <source>Not exact: a better model may exist.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Неточный поиск: может существовать более удачная модель.</translation>
    </message>
    <message>
      <source>Score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Оценка</translation>
    </message>
    <message>
      <source>Search in the target's units</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Критерий в единицах цели</translation>
    </message>
    <message>
      <source>You chose this model in place of the search's own.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Вы выбрали эту модель вместо предложенной поиском.</translation>
    </message>
    <message>
      <source>Adj. R²</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Скорр. R²</translation>
    </message>
    <message>
      <source>CV error</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Ошибка кросс-вал.</translation>
    </message>
    <message>
      <source>Sum of squared errors (RSS)</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Остаточная сумма квадратов (RSS)</translation>
    </message>
    <message>
      <source>★ Best by each score: {sizes}. RSS and R² never get worse as terms are added.</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>★ Лучшее по каждой оценке: {sizes}. RSS и R² не ухудшаются при добавлении слагаемых.</translation>
    </message>
    <message>
      <source>A term without a value separates the classes or repeats other terms.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Слагаемое без значения полностью разделяет классы или повторяет другие слагаемые.</translation>
    </message>
    <message>
      <source>Analysis of variance (ANOVA)</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дисперсионный анализ (ANOVA)</translation>
    </message>
    <message>
      <source>Breusch-Pagan</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Бройш — Паган</translation>
    </message>
    <message>
      <source>Coefficients in coded units</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Коэффициенты в кодированных единицах</translation>
    </message>
    <message>
      <source>Durbin-Watson</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дарбин — Уотсон</translation>
    </message>
    <message>
      <source>Each term is tested as if it entered last (type III).</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Каждое слагаемое проверяется так, как если бы оно вошло последним (тип III).</translation>
    </message>
    <message>
      <source>Jarque-Bera</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Харке — Бера</translation>
    </message>
    <message>
      <source>Lack of fit</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Неадекватность</translation>
    </message>
    <message>
      <source>Mean square</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Средний квадрат</translation>
    </message>
    <message>
      <source>Odds ratio</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Отношение шансов</translation>
    </message>
    <message>
      <source>Odds ratios</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Отношения шансов</translation>
    </message>
    <message>
      <source>Pure error</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Чистая ошибка</translation>
    </message>
    <message>
      <source>Regression</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Регрессия</translation>
    </message>
    <message>
      <source>Residual</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Остаток</translation>
    </message>
    <message>
      <source>Shapiro-Wilk</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Шапиро — Уилк</translation>
    </message>
    <message>
      <source>Source of variation</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Источник вариации</translation>
    </message>
    <message>
      <source>Statistic</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Сумма квадратов</translation>
    </message>
    <message>
      <source>Test</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Критерий</translation>
    </message>
    <message>
      <source>Tests of the errors</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Проверка остатков</translation>
    </message>
    <message>
      <source>The errors are consistent with a normal distribution.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Ошибки согласуются с нормальным распределением.</translation>
    </message>
    <message>
      <source>The errors are not normal. Look for outliers; with few rows the p-values are only rough.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Ошибки распределены не нормально. Поищите выбросы; при малом числе строк p-значения лишь приблизительны.</translation>
    </message>
    <message>
      <source>The errors of neighbouring rows are related, so classical standard errors mislead if the rows are in time or run order.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Ошибки соседних строк связаны (автокорреляция), поэтому классические стандартные ошибки неверны, если строки идут по времени или по порядку опытов.</translation>
    </message>
    <message>
      <source>The factor by which the odds of {classes} against “{base}” change when the term grows by 1.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Во сколько раз меняются шансы класса {classes} против «{base}», когда слагаемое растёт на 1.</translation>
    </message>
    <message>
      <source>The model misses by more than repeated runs differ, so its form lacks something.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Модель ошибается сильнее, чем расходятся повторные опыты: в её форме чего-то не хватает.</translation>
    </message>
    <message>
      <source>The model misses by no more than repeated runs differ: no sign of lack of fit.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Модель ошибается не сильнее, чем расходятся повторные опыты: признаков неадекватности нет.</translation>
    </message>
    <message>
      <source>The model's terms are refitted here by maximum likelihood, so the values differ a little from those of the formula, which a penalty shrinks.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Здесь слагаемые модели оценены заново методом максимального правдоподобия, поэтому значения немного отличаются от формулы, где их сжимает штраф.</translation>
    </message>
    <message>
      <source>The same model, with each factor scaled from -1 to +1: {ranges}.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Та же модель, где каждый фактор приведён к шкале от -1 до +1: {ranges}.</translation>
    </message>
    <message>
      <source>The size of the errors depends on the inputs, so report robust or clustered standard errors.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дисперсия ошибок зависит от факторов (гетероскедастичность), поэтому приводите робастные или кластерные стандартные ошибки.</translation>
    </message>
    <message>
      <source>There is no sign that the errors of neighbouring rows are related.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Нет признаков того, что ошибки соседних строк связаны.</translation>
    </message>
    <message>
      <source>There is no sign that the size of the errors depends on the inputs.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Нет признаков того, что дисперсия ошибок зависит от факторов.</translation>
    </message>
    <message>
      <source>These F tests are the classical ones.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Эти F-критерии — классические.</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Итого</translation>
    </message>
    <message>
      <source>df</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>ст. св.</translation>
    </message>
    <message>
      <source>{name} {low} to {high}</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>{name} от {low} до {high}</translation>
    </message>
    <message>
      <source>{term} (per {step})</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>{term} (на {step})</translation>
    </message>
    <message>
      <source>“{label}”</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>«{label}»</translation>
    </message>
    <message>
      <source>A weak but real effect</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Слабое, но реальное влияние</translation>
    </message>
    <message>
      <source>Add rows or use fewer terms.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Добавьте строки или уменьшите число слагаемых.</translation>
    </message>
    <message>
      <source>Always the commonest class: {share}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Если всегда брать самый частый класс: {share}.</translation>
    </message>
    <message>
      <source>Always the mean: {error}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Если всегда брать среднее: {error}.</translation>
    </message>
    <message>
      <source>An outlier spoils the result</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Выброс портит результат</translation>
    </message>
    <message>
      <source>Cut-off: {cutoff}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Порог: {cutoff}.</translation>
    </message>
    <message>
      <source>Its chances do tell the classes apart, so go by them.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Однако вероятности различают классы: ориентируйтесь на них.</translation>
    </message>
    <message>
      <source>Its terms may be there by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Слагаемые формулы могли попасть в неё случайно.</translation>
    </message>
    <message>
      <source>Measured on later rows than those that the model learned from.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Измерено на строках, более поздних, чем те, на которых модель училась.</translation>
    </message>
    <message>
      <source>Measured on unseen rows ({folds}-fold cross-validation).</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Измерено на новых строках ({folds}-блочная кросс-валидация).</translation>
    </message>
    <message numerus="yes">
      <source>Measured on {count} rows that were held out of the whole search.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Измерено на {count} строке, не участвовавшей в поиске.</numerusform>
        <numerusform>Измерено на {count} строках, не участвовавших в поиске.</numerusform>
        <numerusform>Измерено на {count} строках, не участвовавших в поиске.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Much of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Значительная часть ошибки приходится на {count} строку: {rows}. Исправьте или исключите эти данные.</numerusform>
        <numerusform>Значительная часть ошибки приходится на {count} строки: {rows}. Исправьте или исключите эти данные.</numerusform>
        <numerusform>Значительная часть ошибки приходится на {count} строк: {rows}. Исправьте или исключите эти данные.</numerusform>
      </translation>
    </message>
    <message>
      <source>No better than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Не лучше постоянного ответа</translation>
    </message>
    <message>
      <source>No clear gain on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>На более поздних строках явного выигрыша нет</translation>
    </message>
    <message>
      <source>No input helps</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Ни один фактор не помогает</translation>
    </message>
    <message>
      <source>No input helps on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>На более поздних строках ни один фактор не помогает</translation>
    </message>
    <message>
      <source>Right in {share} of cases</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Верно в {share} случаев</translation>
    </message>
    <message>
      <source>Right in {share} of the {decided} of cases that it decides</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Верно в {share} решённых случаев (решено {decided})</translation>
    </message>
    <message>
      <source>Rows with the same inputs were left out together.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Строки с одинаковыми факторами откладывались вместе.</translation>
    </message>
    <message>
      <source>The error is for a new “{column}”.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Ошибка указана для нового значения «{column}».</translation>
    </message>
    <message>
      <source>The error on unseen rows is not known yet</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Ошибка на новых строках пока неизвестна</translation>
    </message>
    <message>
      <source>The inputs are related to the target, so try another method.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Факторы связаны с целевым столбцом, поэтому попробуйте другой метод.</translation>
    </message>
    <message>
      <source>The inputs matter, but they explain little of it.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Факторы влияют на результат, но объясняют малую его часть.</translation>
    </message>
    <message>
      <source>Too few rows to measure the error</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Слишком мало строк, чтобы измерить ошибку</translation>
    </message>
    <message>
      <source>Too few rows to tell whether the inputs help</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Слишком мало строк, чтобы понять, помогают ли факторы</translation>
    </message>
    <message>
      <source>Typical error in “{target}”: {error}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Типичная ошибка для «{target}»: {error}</translation>
    </message>
    <message>
      <source>Values that drift can agree this well by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Дрейфующие величины могут так совпасть случайно.</translation>
    </message>
    <message>
      <source>Worse than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Хуже постоянного ответа</translation>
    </message>
    <message>
      <source>“{label}”: caught {caught}, missed {missed}, false alarms {alarms}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>«{label}»: найдено {caught}, пропущено {missed}, ложных тревог {alarms}</translation>
    </message>
    <message>
      <source>95% of such cases lie between {low} and {high}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>95% таких случаев лежат между {low} и {high}.</translation>
    </message>
    <message>
      <source>Chances: {shares}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Вероятности: {shares}.</translation>
    </message>
    <message>
      <source>No prediction</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Прогноза нет</translation>
    </message>
    <message>
      <source>The model learned from {low} to {high}. The up and down keys change it.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Модель обучалась на значениях от {low} до {high}. Значение можно менять стрелками вверх и вниз.</translation>
    </message>
    <message>
      <source>This case</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Этот случай</translation>
    </message>
    <message>
      <source>What if {column} changes</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Что, если изменить {column}</translation>
    </message>
    <message>
      <source>In “{column}”, an empty cell was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>В столбце «{column}» пустая ячейка прочитана как значение над ней.</translation>
    </message>
    <message>
      <source>Rows of totals take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>Итоговые строки исключены из расчёта: {rows}.</translation>
    </message>
    <message>
      <source>“{column}” mixes periods with their totals or parts. These rows take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>В столбце «{column}» периоды перемешаны с их итогами или частями. Эти строки исключены из расчёта: {rows}.</translation>
    </message>
    <message>
      <source>In “{column}”, other spellings of the same value were joined: {texts}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>В столбце «{column}» объединены разные написания одного значения: {texts}.</translation>
    </message>
    <message>
      <source>Reading the columns</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Чтение столбцов</translation>
    </message>
    <message>
      <source>The number “{text}” in “{column}”, row {row:d}, can be read in two ways. Choose the decimal mark.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Число «{text}» (столбец «{column}», строка {row:d}) можно прочитать двояко. Выберите десятичный разделитель.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as codes of a category.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Числа в столбце «{column}» прочитаны как коды категории.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as dates.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Числа в столбце «{column}» прочитаны как даты.</translation>
    </message>
    <message>
      <source>The times in “{column}” were read as numbers: “{text}” in row {row:d} is {value}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Время в столбце «{column}» прочитано как числа: «{text}» в строке {row:d} — это {value}.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, was read as {value}, to agree with the other columns.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Значение «{text}» (столбец «{column}», строка {row:d}) прочитано как {value}, по образцу других столбцов.</translation>
    </message>
    <message>
      <source>In “{column}”, a spreadsheet had swapped the day and month of some dates. This was undone.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>В столбце «{column}» табличный редактор поменял местами день и месяц в части дат. Это исправлено.</translation>
    </message>
    <message>
      <source>In “{column}”, two-digit years were read as {first} to {last}.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>В столбце «{column}» годы из двух цифр прочитаны как {first}–{last}.</translation>
    </message>
    <message>
      <source>The date “{text}” in “{column}”, row {row:d}, can be read in several ways. Choose the date order.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>Дату «{text}» (столбец «{column}», строка {row:d}) можно прочитать по-разному. Выберите формат даты.</translation>
    </message>
    <message>
      <source>The year of “{text}” in “{column}”, row {row:d}, can be in two centuries. Choose one.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>Дата «{text}» (столбец «{column}», строка {row:d}) может относиться к двум векам. Выберите век.</translation>
    </message>
    <message>
      <source>The file is larger than {limit} MB. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Файл больше {limit} МБ. Сохраните его часть отдельно.</translation>
    </message>
    <message>
      <source>The table is too large. The limits are {rows} rows, {columns} columns and {cells} cells.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Таблица слишком велика. Пределы: строк — {rows}, столбцов — {columns}, ячеек — {cells}.</translation>
    </message>
    <message>
      <source>In “{column}”, a value over a limit was read as that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» значение выше предела прочитано как этот предел.</translation>
    </message>
    <message>
      <source>In “{column}”, a value that was not detected was read as 0.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» «не обнаружено» прочитано как 0.</translation>
    </message>
    <message>
      <source>In “{column}”, a value under a limit was read as half that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» значение ниже предела прочитано как половина этого предела.</translation>
    </message>
    <message>
      <source>In “{column}”, percentages were read as fractions of 1.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» проценты прочитаны как доли единицы.</translation>
    </message>
    <message>
      <source>In “{column}”, these marks after numbers were left off: {marks}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» отброшены пометки после чисел: {marks}.</translation>
    </message>
    <message>
      <source>In “{column}”, values in {units} were converted to {unit}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>В столбце «{column}» значения в {units} переведены в {unit}.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} more such cells.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>
        <numerusform>В столбце «{column}» есть ещё {count} такая ячейка.</numerusform>
        <numerusform>В столбце «{column}» есть ещё {count} такие ячейки.</numerusform>
        <numerusform>В столбце «{column}» есть ещё {count} таких ячеек.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a date and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>«{text}» (столбец «{column}», строка {row:d}) — не дата; ячейка считается пустой.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a number and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>«{text}» (столбец «{column}», строка {row:d}) — не число; ячейка считается пустой.</translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as missing values: {codes}.</source>
      <extracomment>gmdh_desktop/tables/parsing/missing_codes.py</extracomment>
      <translation>В столбце «{column}» эти коды прочитаны как пропуски: {codes}.</translation>
    </message>
    <message>
      <source>There is not enough memory for this table. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Для этой таблицы не хватает памяти. Сохраните её часть отдельно.</translation>
    </message>
    <message>
      <source>“{file}” could not be read: {reason}.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Не удалось прочитать «{file}»: {reason}.</translation>
    </message>
    <message>
      <source>“{file}” is a folder. Choose a file.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>«{file}» — это папка. Выберите файл.</translation>
    </message>
    <message>
      <source>“{file}” is a project, not a table.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>«{file}» — это проект, а не таблица.</translation>
    </message>
    <message>
      <source>“{file}” is locked. Close it in other programs, and check that you may read it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Файл «{file}» заблокирован. Закройте его в других программах и проверьте права на чтение.</translation>
    </message>
    <message>
      <source>“{file}” was not found. It may have been moved, renamed or deleted.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Файл «{file}» не найден. Возможно, он перемещён, переименован или удалён.</translation>
    </message>
    <message>
      <source>A cell is too long. Look for a quotation mark that is never closed.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Одна из ячеек слишком длинна. Поищите незакрытую кавычку.</translation>
    </message>
    <message>
      <source>A line is too long for a table. Check the file.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Одна из строк слишком длинна для таблицы. Проверьте файл.</translation>
    </message>
    <message>
      <source>The text cannot be read as {encoding}. Choose another encoding.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Текст не читается в кодировке {encoding}. Выберите другую.</translation>
    </message>
    <message>
      <source>A quotation mark in row {row:d} is never closed. Remove it.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>В строке {row:d} есть незакрытая кавычка. Удалите её.</translation>
    </message>
    <message>
      <source>Row {row:d} has more or fewer cells than the header. Correct that row, or set the separator and the header row.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>В строке {row:d} число ячеек не такое, как в заголовке. Исправьте эту строку или задайте разделитель и строку заголовков.</translation>
    </message>
    <message>
      <source>“{text}” can be one number or several. Choose the separator.</source>
      <extracomment>gmdh_desktop/tables/readers/separators.py</extracomment>
      <translation>«{text}» может быть одним числом или несколькими. Выберите разделитель.</translation>
    </message>
    <message>
      <source>A formula in row {row:d} was never calculated. Open the file in a spreadsheet program, recalculate and save it.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>Формула в строке {row:d} не вычислена. Откройте файл в табличном редакторе, пересчитайте и сохраните его.</translation>
    </message>
    <message numerus="yes">
      <source>The sheet has {count} hidden rows. Choose whether to read them.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>На листе {count} скрытая строка. Выберите, читать ли скрытые строки.</numerusform>
        <numerusform>На листе {count} скрытые строки. Выберите, читать ли их.</numerusform>
        <numerusform>На листе {count} скрытых строк. Выберите, читать ли их.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are hidden or filtered out in the sheet, and were skipped.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>Пропущена {count} строка, скрытая на листе вручную или фильтром.</numerusform>
        <numerusform>Пропущены {count} строки, скрытые на листе вручную или фильтром.</numerusform>
        <numerusform>Пропущено {count} строк, скрытых на листе вручную или фильтром.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as numbers: {codes}.</source>
      <extracomment>gmdh_desktop/tables/readers/spss_stata.py</extracomment>
      <translation>В столбце «{column}» эти коды прочитаны как числа: {codes}.</translation>
    </message>
    <message>
      <source>The sheet is too large. Delete stray cells far outside the table.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Лист слишком велик. Удалите лишние ячейки далеко за пределами таблицы.</translation>
    </message>
    <message>
      <source>The workbook has a password. Save a copy without it.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Книга защищена паролем. Сохраните копию без него.</translation>
    </message>
    <message>
      <source>The workbook has several sheets; “{sheet}” was read.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>В книге несколько листов; прочитан лист «{sheet}».</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”. The sheets are: {names}.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Листа «{sheet}» нет. Есть листы: {names}.</translation>
    </message>
    <message>
      <source>The text under the table was skipped: “{text}”.</source>
      <extracomment>gmdh_desktop/tables/structure/footer.py</extracomment>
      <translation>Текст под таблицей пропущен: «{text}».</translation>
    </message>
    <message>
      <source>No row of column names was found. If there is one, set the header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Строка с названиями столбцов не найдена. Если она есть, задайте строку заголовков.</translation>
    </message>
    <message>
      <source>Row {row:d} holds units or more names, and was skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Строка {row:d} пропущена: в ней единицы измерения или дополнительные названия.</translation>
    </message>
    <message>
      <source>There are no rows of data here. Check the file, sheet and header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Здесь нет строк с данными. Проверьте файл, лист и строку заголовков.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows above the table were skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>
        <numerusform>Над таблицей пропущена {count} строка.</numerusform>
        <numerusform>Над таблицей пропущены {count} строки.</numerusform>
        <numerusform>Над таблицей пропущено {count} строк.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, a ditto mark was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>В столбце «{column}» знак повтора прочитан как значение над ним.</translation>
    </message>
    <message>
      <source>Repeated column names were numbered: {names}.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>Повторяющиеся названия столбцов пронумерованы: {names}.</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Центр. Европа (Windows-1250)</translation>
    </message>
    <message>
      <source>Change it if the letters look wrong.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Измените её, если буквы отображаются неверно.</translation>
    </message>
    <message>
      <source>Comma</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Запятая</translation>
    </message>
    <message>
      <source>Comma (1.234,5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Запятая (1.234,5)</translation>
    </message>
    <message>
      <source>Cyrillic (DOS 866)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кириллица (DOS 866)</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кириллица (KOI8)</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кириллица (Windows-1251)</translation>
    </message>
    <message>
      <source>Date order</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Формат даты</translation>
    </message>
    <message>
      <source>Day, month, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>День, месяц, год</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Дес. разделитель</translation>
    </message>
    <message>
      <source>Encoding</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кодировка</translation>
    </message>
    <message>
      <source>Formulas that were saved without their results.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Формулы, сохранённые без результатов.</translation>
    </message>
    <message>
      <source>Future (40 is 2040)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Будущее (40 — это 2040)</translation>
    </message>
    <message>
      <source>Header row</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Строка заголовков</translation>
    </message>
    <message>
      <source>Hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Скрытые строки</translation>
    </message>
    <message>
      <source>Keep as data</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Оставить как данные</translation>
    </message>
    <message>
      <source>Missing values</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пропуски</translation>
    </message>
    <message>
      <source>Missing-value codes</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Коды пропусков</translation>
    </message>
    <message>
      <source>Month, day, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Месяц, день, год</translation>
    </message>
    <message>
      <source>Numbers that stand for a missing value, such as -999, with spaces between them; or “none”.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Числа, обозначающие пропуск, например -999, через пробел; «none» — таких чисел нет.</translation>
    </message>
    <message>
      <source>One column</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Один столбец</translation>
    </message>
    <message>
      <source>Past (40 is 1940)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Прошлое (40 — это 1940)</translation>
    </message>
    <message>
      <source>Point (1,234.5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Точка (1,234.5)</translation>
    </message>
    <message>
      <source>Read hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Читать скрытые строки</translation>
    </message>
    <message>
      <source>Read them as empty cells</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Читать как пустые ячейки</translation>
    </message>
    <message>
      <source>Rows of totals</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Итоговые строки</translation>
    </message>
    <message>
      <source>Rows that are hidden or filtered out in the sheet.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Строки, скрытые на листе вручную или фильтром.</translation>
    </message>
    <message>
      <source>Rows that summarise other rows are left out of fits unless you keep them.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Строки с итогами других строк исключаются из расчёта, если их не оставить.</translation>
    </message>
    <message>
      <source>Same as above</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>То же, что выше</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Точка с запятой</translation>
    </message>
    <message>
      <source>Separator</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Разделитель</translation>
    </message>
    <message>
      <source>Settles dates such as 01/02/2024 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Определяет, как читать неоднозначные даты вроде 01/02/2024.</translation>
    </message>
    <message>
      <source>Settles dates such as 15.03.40 that can be in two centuries.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Определяет век для дат вроде 15.03.40.</translation>
    </message>
    <message>
      <source>Settles numbers such as 1,234 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Определяет, как читать неоднозначные числа вроде 1,234.</translation>
    </message>
    <message>
      <source>Skip hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пропустить скрытые строки</translation>
    </message>
    <message>
      <source>Spaces</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пробелы</translation>
    </message>
    <message>
      <source>Tab</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Табуляция</translation>
    </message>
    <message>
      <source>The file is damaged or is not a table. Save it again as xlsx or CSV.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Файл повреждён или не является таблицей. Сохраните его заново как xlsx или CSV.</translation>
    </message>
    <message>
      <source>The row that holds the column names; 0 if there is none.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Строка с названиями столбцов; 0, если её нет.</translation>
    </message>
    <message>
      <source>The sheet of the workbook to read.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Какой лист книги читать.</translation>
    </message>
    <message>
      <source>There is no column “{column}”. The columns are: {names}.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Столбца «{column}» нет. Есть столбцы: {names}.</translation>
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Турецкая (Windows-1254)</translation>
    </message>
    <message>
      <source>Two-digit years</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Год из двух цифр</translation>
    </message>
    <message>
      <source>Uncalculated formulas</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Невычисленные формулы</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 BE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юникод (UTF-16 BE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 LE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юникод (UTF-16 LE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юникод (UTF-16)</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юникод (UTF-8)</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Вертикальная черта</translation>
    </message>
    <message>
      <source>Western (Windows-1252)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Западная (Windows-1252)</translation>
    </message>
    <message>
      <source>What an empty cell means in the first column and in columns of dates or categories.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Что означает пустая ячейка в первом столбце и в столбцах дат или категорий.</translation>
    </message>
    <message>
      <source>What stands between the cells of a text file.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Чем разделены ячейки в текстовом файле.</translation>
    </message>
    <message>
      <source>Year, month, day</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Год, месяц, день</translation>
    </message>
    <message>
      <source>category</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>категория</translation>
    </message>
    <message>
      <source>date</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>дата</translation>
    </message>
    <message>
      <source>label</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>метка</translation>
    </message>
    <message>
      <source>number</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>число</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Правка</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Файл</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Модель</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>About GMDH Desktop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>О программе GMDH Desktop</translation>
    </message>
    <message>
      <source>Add a calculated column…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Добавить вычисляемый столбец…</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Алгоритм</translation>
    </message>
    <message>
      <source>Compare</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Сравнение</translation>
    </message>
    <message>
      <source>Compare all methods</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Сравнить все методы</translation>
    </message>
    <message>
      <source>Copy the formula</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Копировать формулу</translation>
    </message>
    <message>
      <source>Criteria of the selection rows (CSV)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Критерии рядов селекции (CSV)</translation>
    </message>
    <message>
      <source>Examples</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Примеры</translation>
    </message>
    <message>
      <source>Export</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Экспорт</translation>
    </message>
    <message>
      <source>Filter the rows…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Отфильтровать строки…</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Manual</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Руководство</translation>
    </message>
    <message>
      <source>None yet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Пока нет</translation>
    </message>
    <message>
      <source>Number format</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Формат чисел</translation>
    </message>
    <message>
      <source>Open</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Открыть</translation>
    </message>
    <message>
      <source>Open a table or a project…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Открыть таблицу или проект…</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Вставить</translation>
    </message>
    <message>
      <source>Paste cells from a spreadsheet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Вставить ячейки из таблицы</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Выход</translation>
    </message>
    <message>
      <source>Recent files</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Недавние файлы</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Повторить</translation>
    </message>
    <message>
      <source>Reload the file and run again</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Перечитать файл и запустить снова</translation>
    </message>
    <message>
      <source>Results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Результаты</translation>
    </message>
    <message>
      <source>Run</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Запуск</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Save the project</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Сохранить проект</translation>
    </message>
    <message>
      <source>Save the project as…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Сохранить проект как…</translation>
    </message>
    <message>
      <source>Several models (CSV)…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Несколько моделей (CSV)…</translation>
    </message>
    <message>
      <source>Stop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Стоп</translation>
    </message>
    <message>
      <source>Take the data from another file…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Взять данные из другого файла…</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Панель инструментов</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Widen or narrow the results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Расширить или сузить результаты</translation>
    </message>
    <message>
      <source>Widen or narrow the table</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Расширить или сузить таблицу</translation>
    </message>
    <message>
      <source>Workbook with all your columns (Excel)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Книга со всеми вашими столбцами (Excel)</translation>
    </message>
    <message>
      <source>The safety copy of your work could not be written.</source>
      <extracomment>gmdh_desktop/ui/autosave.py</extracomment>
      <translation>Не удалось записать резервную копию вашей работы.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Discard it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Удалить копию</translation>
    </message>
    <message>
      <source>GMDH Desktop did not close properly last time. Your work was kept.</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>В прошлый раз программа GMDH Desktop завершилась некорректно. Ваша работа сохранена.</translation>
    </message>
    <message>
      <source>Restore it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Восстановить</translation>
    </message>
    <message>
      <source>Copy the plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Копировать график</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Изображение PNG</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Векторный рисунок SVG</translation>
    </message>
    <message>
      <source>Save the plot…</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Сохранить график…</translation>
    </message>
    <message>
      <source>Show the whole plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Показать весь график</translation>
    </message>
    <message>
      <source>The left and right arrow keys read out the points.</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Стрелки влево и вправо показывают значения точек.</translation>
    </message>
    <message>
      <source>Choose which plot to show.</source>
      <extracomment>gmdh_desktop/ui/charts/gallery.py</extracomment>
      <translation>Выберите, какой график показать.</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Скопировано</translation>
    </message>
    <message>
      <source>That is too much for the clipboard. Save it as CSV.</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Это слишком много для буфера обмена. Сохраните как CSV.</translation>
    </message>
    <message>
      <source>A run has not finished. Stop it and lose its result?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Расчёт не закончен. Остановить его и потерять результат?</translation>
    </message>
    <message>
      <source>GMDH Desktop project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Проект GMDH Desktop</translation>
    </message>
    <message>
      <source>Open a table or a project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Открыть таблицу или проект</translation>
    </message>
    <message>
      <source>Replace it</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Заменить</translation>
    </message>
    <message>
      <source>Save as…</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Сохранить как…</translation>
    </message>
    <message>
      <source>Save your work on “{name}”? Its results will be lost otherwise.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Сохранить работу над «{name}»? Иначе её результаты будут потеряны.</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy cells in your spreadsheet, with their headings.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Вставлять нечего. Скопируйте ячейки из своей таблицы вместе с заголовками.</translation>
    </message>
    <message>
      <source>“{name}” was changed by another window or program. Save yours under another name?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Файл «{name}» изменён другим окном или программой. Сохранить ваш вариант под другим именем?</translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Вставленные ячейки</translation>
    </message>
    <message>
      <source>Reading the data</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Чтение данных</translation>
    </message>
    <message>
      <source>about {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>примерно {time}</translation>
    </message>
    <message>
      <source>at most {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>максимум {time}</translation>
    </message>
    <message>
      <source>over 10{power} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>более 10{power} кандидатов</translation>
    </message>
    <message>
      <source>possibly years</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>возможно, годы</translation>
    </message>
    <message>
      <source>under a second</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>меньше секунды</translation>
    </message>
    <message numerus="yes">
      <source>{count} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} кандидат</numerusform>
        <numerusform>{count} кандидата</numerusform>
        <numerusform>{count} кандидатов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} days</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} день</numerusform>
        <numerusform>{count} дня</numerusform>
        <numerusform>{count} дней</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} h</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} ч</translation>
    </message>
    <message>
      <source>{count} min</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} мин</translation>
    </message>
    <message>
      <source>{count} s</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} с</translation>
    </message>
    <message>
      <source>{number:.1f} billion candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} млрд кандидатов</translation>
    </message>
    <message>
      <source>{number:.1f} million candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} млн кандидатов</translation>
    </message>
    <message>
      <source>Redone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Повторено: {change}</translation>
    </message>
    <message>
      <source>Undone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Отменено: {change}</translation>
    </message>
    <message>
      <source>First values: {values}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Первые значения: {values}</translation>
    </message>
    <message>
      <source>From {low} to {high}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>От {low} до {high}</translation>
    </message>
    <message>
      <source>Name of the column</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Имя столбца</translation>
    </message>
    <message>
      <source>Optional</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Необязательно</translation>
    </message>
    <message>
      <source>Type a formula, or click the columns and signs. The model will calculate it for new rows too.</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Введите формулу или щёлкайте по столбцам и знакам. Модель вычислит её и для новых строк.</translation>
    </message>
    <message>
      <source>Add another comparison.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Добавить ещё одно сравнение.</translation>
    </message>
    <message>
      <source>And…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>И…</translation>
    </message>
    <message>
      <source>Comparison</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Сравнение</translation>
    </message>
    <message>
      <source>Condition</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Условие</translation>
    </message>
    <message>
      <source>Empty keeps every row.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Если пусто, остаются все строки.</translation>
    </message>
    <message>
      <source>Keep the rows where</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Оставить строки, где</translation>
    </message>
    <message>
      <source>Or…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Или…</translation>
    </message>
    <message>
      <source>is</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>равно</translation>
    </message>
    <message>
      <source>is above</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>больше</translation>
    </message>
    <message>
      <source>is at least</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не меньше</translation>
    </message>
    <message>
      <source>is at most</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не больше</translation>
    </message>
    <message>
      <source>is below</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>меньше</translation>
    </message>
    <message>
      <source>is not</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не равно</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Копировать подробности</translation>
    </message>
    <message>
      <source>Details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Подробности</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Произошёл сбой</translation>
    </message>
    <message>
      <source>The details are also in {path}</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Подробности также записаны в {path}</translation>
    </message>
    <message>
      <source>This is a fault in GMDH Desktop, not in your data. Your work is still here, and you can save it.</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Это сбой в GMDH Desktop, а не в ваших данных. Ваша работа не потеряна, её можно сохранить.</translation>
    </message>
    <message>
      <source>{name} model</source>
      <extracomment>gmdh_desktop/ui/export_commands.py</extracomment>
      <translation>{name} - модель</translation>
    </message>
    <message>
      <source>Back</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Built with</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Создано с помощью</translation>
    </message>
    <message>
      <source>Contents</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Содержание</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Найти на странице</translation>
    </message>
    <message>
      <source>The Group Method of Data Handling is the work of Alexey Ivakhnenko and his school.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Метод группового учёта аргументов (МГУА) создан Алексеем Ивахненко и его школой.</translation>
    </message>
    <message>
      <source>The translations were made by a language model. Corrections are welcome.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Переводы выполнены языковой моделью. Будем рады исправлениям.</translation>
    </message>
    <message>
      <source>Best of each row</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Лучшие в каждом ряду</translation>
    </message>
    <message>
      <source>Each run's model</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Модель каждого расчёта</translation>
    </message>
    <message>
      <source>Export several models</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Экспорт нескольких моделей</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Сохранить как CSV…</translation>
    </message>
    <message>
      <source>Selection row {row}, place {place}</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Ряд селекции {row}, место {place}</translation>
    </message>
    <message>
      <source>Tick the models to export. The file has a row for each term of each model.</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Отметьте модели для экспорта. В файле будет по строке на каждое слагаемое каждой модели.</translation>
    </message>
    <message>
      <source>Untick all</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Снять все отметки</translation>
    </message>
    <message>
      <source>Future values of a driver</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Будущие значения внешнего фактора</translation>
    </message>
    <message numerus="yes">
      <source>Give {count} values, from {first} to {last}. Without them only the driver’s past is used.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>
        <numerusform>Задайте {count} значение, с {first} по {last}. Иначе используются только прошлые значения этого фактора.</numerusform>
        <numerusform>Задайте {count} значения, с {first} по {last}. Иначе используются только прошлые значения этого фактора.</numerusform>
        <numerusform>Задайте {count} значений, с {first} по {last}. Иначе используются только прошлые значения этого фактора.</numerusform>
      </translation>
    </message>
    <message>
      <source>No holidays</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Без праздников</translation>
    </message>
    <message>
      <source>None: one series</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Нет: один ряд</translation>
    </message>
    <message>
      <source>None: the rows are in order</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Нет: строки идут по порядку</translation>
    </message>
    <message>
      <source>The drivers are the inputs that are ticked in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Внешние факторы — это столбцы, отмеченные на панели «Данные».</translation>
    </message>
    <message>
      <source>The table holds the future values. Type others here only to replace them.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Будущие значения уже есть в таблице. Вводите другие, только чтобы заменить их.</translation>
    </message>
    <message>
      <source>To use other columns as drivers, tick them in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Чтобы взять другие столбцы как внешние факторы, отметьте их на панели «Данные».</translation>
    </message>
    <message>
      <source>Type or paste one value on each line.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Введите или вставьте по одному значению в строке.</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>«{text}» — не число.</translation>
    </message>
    <message>
      <source>Columns: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Столбцы: {names}.</translation>
    </message>
    <message>
      <source>Fills in the formula, which you can then edit.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Подставляет формулу, которую затем можно изменить.</translation>
    </message>
    <message>
      <source>Input of the curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Фактор кривой</translation>
    </message>
    <message>
      <source>Parameters to fit: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Подбираемые параметры: {names}.</translation>
    </message>
    <message>
      <source>Pick a standard curve…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Выберите стандартную кривую…</translation>
    </message>
    <message>
      <source>Standard curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Стандартная кривая</translation>
    </message>
    <message>
      <source>The column that takes the place of x.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Столбец, который подставляется вместо x.</translation>
    </message>
    <message>
      <source>How the formula is searched for.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>Каким способом искать формулу.</translation>
    </message>
    <message>
      <source>Repeat on resampled rows (bagging)</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>Бэггинг (повтор на выборках)</translation>
    </message>
    <message>
      <source>Use the quick search</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>Перейти на быстрый поиск</translation>
    </message>
    <message>
      <source>{candidates}, {time}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>{candidates}, {time}</translation>
    </message>
    <message>
      <source>Fixed</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>Закреплён</translation>
    </message>
    <message>
      <source>Type the value at which {name} is fixed.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>Введите значение, на котором закреплён {name}.</translation>
    </message>
    <message>
      <source>All</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Все</translation>
    </message>
    <message>
      <source>Find</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Найти</translation>
    </message>
    <message>
      <source>None</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Ничего</translation>
    </message>
    <message>
      <source>Only ticked terms are offered. For more to choose from, tick Squares or Products first.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Предлагаются только отмеченные слагаемые. Чтобы выбор был шире, сначала отметьте «Квадраты» или «Произведения».</translation>
    </message>
    <message>
      <source>Pick single terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Выбор отдельных слагаемых</translation>
    </message>
    <message>
      <source>A forced term is in every model.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обязательное слагаемое входит в каждую модель.</translation>
    </message>
    <message>
      <source>Force a term in</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обязательное слагаемое</translation>
    </message>
    <message>
      <source>Force a term in…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обязательное слагаемое…</translation>
    </message>
    <message>
      <source>Forced in: {name}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обязательное: {name}</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Исключены: {names}.</translation>
    </message>
    <message>
      <source>Pick single terms…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Выбрать слагаемые…</translation>
    </message>
    <message>
      <source>Squares, products and other terms for the search to choose from.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Квадраты, произведения и другие слагаемые, из которых выбирает поиск.</translation>
    </message>
    <message>
      <source>Stop forcing “{name}”</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Сделать «{name}» необязательным</translation>
    </message>
    <message>
      <source>Type a part of a name to find the rest.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Введите часть названия, чтобы найти остальные.</translation>
    </message>
    <message numerus="yes">
      <source>{count} terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>
        <numerusform>{count} слагаемое</numerusform>
        <numerusform>{count} слагаемых</numerusform>
        <numerusform>{count} слагаемых</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct the cell</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Исправить ячейку</translation>
    </message>
    <message>
      <source>Keep only the rows where {condition}</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Оставить только строки, где {condition}</translation>
    </message>
    <message>
      <source>Restore the file's value</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Вернуть значение из файла</translation>
    </message>
    <message>
      <source>Another change depends on this one. {problem}</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>От этой правки зависит другая. {problem}</translation>
    </message>
    <message>
      <source>Change…</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Изменить…</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>The filter hides this row.</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Эта строка скрыта фильтром.</translation>
    </message>
    <message>
      <source>Add…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Добавить…</translation>
    </message>
    <message>
      <source>Change its formula…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Изменить формулу…</translation>
    </message>
    <message>
      <source>Clear every tick in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Снять все отметки в списке.</translation>
    </message>
    <message>
      <source>Drivers: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Факторов: {count}</translation>
    </message>
    <message>
      <source>Find a column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Найти столбец</translation>
    </message>
    <message>
      <source>Force it into the model</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Сделать обязательным в модели</translation>
    </message>
    <message>
      <source>Gaps</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Пусто</translation>
    </message>
    <message>
      <source>Group the rows by it</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Группировать строки по нему</translation>
    </message>
    <message>
      <source>Inputs: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Факторов: {count}</translation>
    </message>
    <message>
      <source>Mean, median and spread (bootstrap)…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Среднее, медиана и разброс (бутстреп)…</translation>
    </message>
    <message>
      <source>More for the selected column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Действия с выбранным столбцом</translation>
    </message>
    <message>
      <source>Predict this column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Прогнозировать этот столбец</translation>
    </message>
    <message>
      <source>The commonest value</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Самое частое значение</translation>
    </message>
    <message>
      <source>Tick every column in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Отметить все столбцы в списке.</translation>
    </message>
    <message>
      <source>formula</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>формула</translation>
    </message>
    <message>
      <source>“All” and “None” act on the columns that are found.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>«Все» и «Ничего» действуют на найденные столбцы.</translation>
    </message>
    <message>
      <source>Click to correct the kind.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Щёлкните, чтобы исправить тип.</translation>
    </message>
    <message>
      <source>Mean {value}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Среднее {value}</translation>
    </message>
    <message numerus="yes">
      <source>{count} distinct values</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} уникальное значение</numerusform>
        <numerusform>{count} уникальных значения</numerusform>
        <numerusform>{count} уникальных значений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} пустая ячейка</numerusform>
        <numerusform>{count} пустые ячейки</numerusform>
        <numerusform>{count} пустых ячеек</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} (forced in)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (обязательный)</translation>
    </message>
    <message>
      <source>{name} (groups)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (группы)</translation>
    </message>
    <message>
      <source>{name} (target)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (цель)</translation>
    </message>
    <message>
      <source>Bootstrap samples</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Бутстреп-выборки</translation>
    </message>
    <message>
      <source>How much these figures would change with another sample of the same size.</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Насколько изменились бы эти показатели на другой выборке того же размера.</translation>
    </message>
    <message>
      <source>Standard error</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Стандартная ошибка</translation>
    </message>
    <message>
      <source>Click to see it in the table.</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Щёлкните, чтобы увидеть это в таблице.</translation>
    </message>
    <message>
      <source>Notes on the data</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Замечания о данных</translation>
    </message>
    <message>
      <source>A number, a class such as pass or fail, or the next values of a series.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Число, класс (например, «годен» или «брак») или следующие значения ряда.</translation>
    </message>
    <message>
      <source>As</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Filter…</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Фильтр…</translation>
    </message>
    <message>
      <source>Groups of rows, and rows that are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Группы строк и исключённые строки.</translation>
    </message>
    <message>
      <source>How the file was read. Correct it here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Как был прочитан файл. Здесь это можно исправить.</translation>
    </message>
    <message>
      <source>Keep only some of the rows.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Оставить только часть строк.</translation>
    </message>
    <message>
      <source>More for the table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Действия с таблицей</translation>
    </message>
    <message>
      <source>Predict</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>Reading</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Чтение</translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Таблица</translation>
    </message>
    <message>
      <source>The column that the formula should give (the target).</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Столбец, который должна вычислять формула (целевой).</translation>
    </message>
    <message>
      <source>What you changed here. Your file stays as it is.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Что вы здесь изменили. Ваш файл остаётся прежним.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>
        <numerusform>{count} строка</numerusform>
        <numerusform>{count} строки</numerusform>
        <numerusform>{count} строк</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Исправить</translation>
    </message>
    <message>
      <source>Far out of line: {cells}.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Резко выделяются: {cells}.</translation>
    </message>
    <message>
      <source>Keep</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Оставить</translation>
    </message>
    <message numerus="yes">
      <source>Leave out {count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>
        <numerusform>Исключить {count} строку</numerusform>
        <numerusform>Исключить {count} строки</numerusform>
        <numerusform>Исключить {count} строк</numerusform>
      </translation>
    </message>
    <message>
      <source>No, it is an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Нет, это фактор</translation>
    </message>
    <message>
      <source>Use it as an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Использовать как фактор</translation>
    </message>
    <message>
      <source>Yes, keep them together</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Да, держать их вместе</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>{value:.10g} в столбце «{column}», строка {row:d}</translation>
    </message>
    <message>
      <source>“{column}” was the target, so it is not an input.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Столбец «{column}» был целевым, поэтому не служит фактором.</translation>
    </message>
    <message>
      <source>The data are in the project, but their source is not here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/read_options.py</extracomment>
      <translation>Данные хранятся в проекте, но их источник недоступен.</translation>
    </message>
    <message>
      <source>Keep groups together</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Не разделять группы</translation>
    </message>
    <message>
      <source>No groups</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Без групп</translation>
    </message>
    <message>
      <source>No time order</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Без порядка во времени</translation>
    </message>
    <message>
      <source>Put them back</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Вернуть их</translation>
    </message>
    <message>
      <source>Rows with the same value here, such as one batch, stay on one side of every split.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Строки с одинаковым значением в этом столбце, например одна партия, при любом разбиении остаются вместе.</translation>
    </message>
    <message>
      <source>To leave rows out, select them in the table and press Delete.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Чтобы исключить строки, выделите их в таблице и нажмите Delete.</translation>
    </message>
    <message>
      <source>Where values drift, random rows make a model look better than it will be.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Если значения дрейфуют, на случайных строках модель выглядит лучше, чем будет на деле.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>
        <numerusform>Исключена {count} строка.</numerusform>
        <numerusform>Исключены {count} строки.</numerusform>
        <numerusform>Исключено {count} строк.</numerusform>
      </translation>
    </message>
    <message>
      <source>Corrected. The file has “{text}”.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>Исправлено. В файле: «{text}».</translation>
    </message>
    <message>
      <source>“{text}” counts as an empty cell.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>«{text}» считается пустой ячейкой.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Копировать</translation>
    </message>
    <message>
      <source>Leave the selected rows out</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Исключить выделенные строки</translation>
    </message>
    <message>
      <source>Put the selected rows back</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Вернуть выделенные строки</translation>
    </message>
    <message>
      <source>Sort from high to low</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортировать по убыванию</translation>
    </message>
    <message>
      <source>Sort from low to high</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортировать по возрастанию</translation>
    </message>
    <message>
      <source>Sorting</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортировка</translation>
    </message>
    <message>
      <source>Any value</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Любое значение</translation>
    </message>
    <message>
      <source>At least</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Не менее</translation>
    </message>
    <message>
      <source>At most</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Не более</translation>
    </message>
    <message>
      <source>To hold an input at one value, type it in both fields.</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Чтобы зафиксировать фактор, введите значение в оба поля.</translation>
    </message>
    <message>
      <source>Type “{column}” like this: {example}</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Введите «{column}» по образцу: {example}</translation>
    </message>
    <message>
      <source>More inputs</source>
      <extracomment>gmdh_desktop/ui/panels/results/case_form.py</extracomment>
      <translation>Другие факторы</translation>
    </message>
    <message>
      <source>A miss is a case of this class that the model overlooks.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Пропуск — это случай этого класса, который модель не заметила.</translation>
    </message>
    <message>
      <source>Class to catch</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Искомый класс</translation>
    </message>
    <message>
      <source>Click to find this row in the data.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Щёлкните, чтобы найти эту строку в данных.</translation>
    </message>
    <message>
      <source>Click to put the cut-off here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Щёлкните, чтобы поставить порог здесь.</translation>
    </message>
    <message>
      <source>Fit</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Reset</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Сбросить</translation>
    </message>
    <message>
      <source>The chance above which a case counts as that class. Lower: fewer misses, more false alarms.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Вероятность, выше которой случай относят к этому классу. Чем ниже порог, тем меньше пропусков и больше ложных тревог.</translation>
    </message>
    <message>
      <source>Remove the selected run from the list.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Удалить выбранный расчёт из списка.</translation>
    </message>
    <message>
      <source>Run all methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Запустить все методы</translation>
    </message>
    <message>
      <source>Run every method and check them on the same rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Запустить все методы и проверить их на одних и тех же строках.</translation>
    </message>
    <message>
      <source>Chance of a right vote (p)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Вероятность верного голоса (p)</translation>
    </message>
    <message>
      <source>From 0 to 1, for each voter.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>От 0 до 1, для каждого голосующего.</translation>
    </message>
    <message>
      <source>How many members vote.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Сколько участников голосует.</translation>
    </message>
    <message>
      <source>One member</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Один участник</translation>
    </message>
    <message>
      <source>Show it in the table</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Показать в таблице</translation>
    </message>
    <message>
      <source>The number of the member to show.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Номер участника для показа.</translation>
    </message>
    <message>
      <source>The row of the table that is put to the members.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Строка таблицы, которая предлагается участникам.</translation>
    </message>
    <message>
      <source>Vote on a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Голосование</translation>
    </message>
    <message>
      <source>Voters (M)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Голосующих (M)</translation>
    </message>
    <message>
      <source>All members</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Все участники</translation>
    </message>
    <message>
      <source>Go back to the whole ensemble</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Вернуться ко всему ансамблю</translation>
    </message>
    <message>
      <source>Its error is {short}, against {whole} for the whole ensemble.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Её ошибка равна {short}, а у всего ансамбля — {whole}.</translation>
    </message>
    <message>
      <source>The terms that the members chose most often make a short model: {terms}.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Слагаемые, которые участники выбирали чаще всего, образуют короткую модель: {terms}.</translation>
    </message>
    <message>
      <source>Use the short model</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Взять короткую модель</translation>
    </message>
    <message>
      <source>Longer history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Больше истории</translation>
    </message>
    <message>
      <source>Whole history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Вся история</translation>
    </message>
    <message>
      <source>… The Model tab has the whole formula.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Вся формула — на вкладке «Модель».</translation>
    </message>
    <message>
      <source>… The rest is too long to show. Copy the formula to get all of it.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Остальное не помещается. Скопируйте формулу, чтобы получить её целиком.</translation>
    </message>
    <message>
      <source>Take the selected model instead, and check it again.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Взять выделенную модель и проверить её заново.</translation>
    </message>
    <message>
      <source>Use this one</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Взять эту</translation>
    </message>
    <message>
      <source>Check on unseen rows</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Проверить на новых строках</translation>
    </message>
    <message>
      <source>Checking on unseen rows…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Проверка на новых строках…</translation>
    </message>
    <message>
      <source>Not checked, because of Stop. A check repeats the search several times.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Не проверено из-за остановки. При проверке поиск повторяется несколько раз.</translation>
    </message>
    <message>
      <source>Run again</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Запустить снова</translation>
    </message>
    <message>
      <source>Searching…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Идёт поиск…</translation>
    </message>
    <message>
      <source>Stop keeps the best model found so far.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Кнопка «Стоп» сохранит лучшую из уже найденных моделей.</translation>
    </message>
    <message>
      <source>The data and settings that made this result.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Данные и настройки, с которыми получен этот результат.</translation>
    </message>
    <message>
      <source>The data have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>После этого расчёта данные изменились.</translation>
    </message>
    <message>
      <source>The model is ready. Its error is on the way.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Модель готова. Её ошибка ещё вычисляется.</translation>
    </message>
    <message>
      <source>The settings have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>После этого расчёта настройки изменились.</translation>
    </message>
    <message>
      <source>Use its settings</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Вернуть его настройки</translation>
    </message>
    <message numerus="yes">
      <source>{count} notes</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>
        <numerusform>{count} замечание</numerusform>
        <numerusform>{count} замечания</numerusform>
        <numerusform>{count} замечаний</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow for the error</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>С запасом на ошибку</translation>
    </message>
    <message>
      <source>Go beyond the data</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Выходить за область данных</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Hit a value</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Заданное значение</translation>
    </message>
    <message>
      <source>Maximise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Максимум</translation>
    </message>
    <message>
      <source>Minimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Минимум</translation>
    </message>
    <message>
      <source>Optimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Оптимум</translation>
    </message>
    <message>
      <source>Responses: {names}. To add one, choose it under Predict and run again. The selected run and the latest of each other response are used.</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Отклики: {names}. Чтобы добавить ещё один, выберите его целевым столбцом и запустите снова. Используются выбранный расчёт и последний для каждого другого отклика.</translation>
    </message>
    <message>
      <source>Subject to</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Ограничения</translation>
    </message>
    <message>
      <source>Comparing the methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>Сравнение методов</translation>
    </message>
    <message>
      <source>Press Run, and the formula and its error will appear here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>Нажмите «Запуск», и здесь появятся формула и её ошибка.</translation>
    </message>
    <message>
      <source>Choose the column to plot.</source>
      <extracomment>gmdh_desktop/ui/panels/results/plot_explorer.py</extracomment>
      <translation>Выберите столбец для графика.</translation>
    </message>
    <message>
      <source>Predict every row of a table with the same columns.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Рассчитать прогноз для каждой строки таблицы с теми же столбцами.</translation>
    </message>
    <message>
      <source>Predicted {target}</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>{target}: прогноз</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Прогноз для файла…</translation>
    </message>
    <message>
      <source>Select an input to see its what-if curve.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Выберите фактор, чтобы увидеть его кривую «что, если».</translation>
    </message>
    <message>
      <source>Type a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Ввод значений</translation>
    </message>
    <message>
      <source>Save as CSV or Excel…</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>Сохранить как CSV или Excel…</translation>
    </message>
    <message>
      <source>{name} with predictions</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>{name} с прогнозами</translation>
    </message>
    <message>
      <source>Scoring {name}</source>
      <extracomment>gmdh_desktop/ui/panels/results/scoring.py</extracomment>
      <translation>Расчёт прогноза для {name}</translation>
    </message>
    <message>
      <source>Click to see this model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Щёлкните, чтобы увидеть эту модель.</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Кросс-валидация</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Measure the error of each size on unseen rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Измерить ошибку каждого размера на новых строках.</translation>
    </message>
    <message>
      <source>Preview of step {step}, place {place}. The other tabs still show the chosen model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Просмотр: шаг {step}, место {place}. На других вкладках остаётся выбранная модель.</translation>
    </message>
    <message>
      <source>Show the figures of each step of the search.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Показать числа каждого шага поиска.</translation>
    </message>
    <message>
      <source>Add runs…</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Добавить расчёты…</translation>
    </message>
    <message>
      <source>Copy as LaTeX</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Копировать как LaTeX</translation>
    </message>
    <message>
      <source>Copy for Word</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Копировать для Word</translation>
    </message>
    <message>
      <source>Paste it into any word processor to get a table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Вставьте в любой текстовый редактор, и получится таблица.</translation>
    </message>
    <message>
      <source>Robust allows errors of unequal size. Clustered also allows related rows within each group.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Робастные допускают неодинаковую дисперсию ошибок. Кластерные допускают ещё и связь строк внутри группы.</translation>
    </message>
    <message>
      <source>Show other runs side by side in the regression table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Показать другие расчёты рядом в таблице регрессии.</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Стандартные ошибки</translation>
    </message>
    <message>
      <source>Working…</source>
      <extracomment>gmdh_desktop/ui/panels/results/tab.py</extracomment>
      <translation>Идёт расчёт…</translation>
    </message>
    <message>
      <source>As the system</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Тёмная</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Светлая</translation>
    </message>
    <message>
      <source>Correct the reading</source>
      <extracomment>gmdh_desktop/ui/read_failure_view.py</extracomment>
      <translation>Настроить чтение</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <extracomment>gmdh_desktop/ui/report_table_view.py</extracomment>
      <translation>Копировать таблицу</translation>
    </message>
    <message>
      <source>Fitting the chosen model</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Построение выбранной модели</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Сохранено: «{name}».</translation>
    </message>
    <message>
      <source>Searching</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Идёт поиск</translation>
    </message>
    <message>
      <source>Progress</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>Ход выполнения</translation>
    </message>
    <message>
      <source>about {time} left in this step</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>до конца шага примерно {time}</translation>
    </message>
    <message>
      <source>Checking on unseen rows</source>
      <extracomment>gmdh_desktop/ui/validation.py</extracomment>
      <translation>Проверка на новых строках</translation>
    </message>
    <message>
      <source>Drop a table here</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Перетащите сюда таблицу</translation>
    </message>
    <message>
      <source>Excel, CSV, OpenDocument, SPSS or Stata, with one case in each row</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Excel, CSV, OpenDocument, SPSS или Stata, по одному наблюдению в строке</translation>
    </message>
    <message>
      <source>Or try an example</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Или откройте пример</translation>
    </message>
    <message>
      <source>Advanced</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Дополнительно</translation>
    </message>
    <message>
      <source>Options that seldom need changing.</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Параметры, которые редко приходится менять.</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Все файлы</translation>
    </message>
    <message>
      <source>Supported files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Поддерживаемые файлы</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>«{name}» уже существует. Заменить его?</translation>
    </message>
    <message>
      <source>Automatic: {value}</source>
      <extracomment>gmdh_desktop/ui/widgets/options_form.py</extracomment>
      <translation>Авто: {value}</translation>
    </message>
    <message>
      <source>A cut-off lies between 0 and 1, and needs exactly two classes.</source>
      <extracomment>gmdh_desktop/workflow/assessing.py</extracomment>
      <translation>Порог лежит между 0 и 1 и применим, только когда классов ровно два.</translation>
    </message>
    <message>
      <source>Left out as other responses of the experiment: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Исключены как другие отклики эксперимента: {names}.</translation>
    </message>
    <message>
      <source>Left out, as a calculation links them to the target: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Исключены, так как связаны с целевой величиной вычислением: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they only number the runs or subjects: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Исключены, так как лишь нумеруют опыты или объекты: {names}.</translation>
    </message>
    <message>
      <source>Models are checked on later rows, in order of: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Модели проверяются на более поздних строках, порядок задают: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” stay together, and it is not an input.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Строки с одинаковым значением «{column}» остаются вместе, а сам столбец не служит фактором.</translation>
    </message>
    <message>
      <source>{method} was passed over. {reason}</source>
      <extracomment>gmdh_desktop/workflow/comparison.py</extracomment>
      <translation>Метод «{method}» пропущен. {reason}</translation>
    </message>
    <message>
      <source>One of your changes no longer applies. Remove it on the Changes tab. {problem}</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>Одна из ваших правок больше не применима. Удалите её на вкладке «Правки». {problem}</translation>
    </message>
    <message>
      <source>Your correction of “{column}” in row {row:d} to “{text}” is dropped: that cell has changed.</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>Исправление «{column}» в строке {row:d} на «{text}» отменено: эта ячейка изменилась.</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Среднее</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. No season.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Частота: {frequency}. Сезонности нет.</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. Periods in a season: {lengths}.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Частота: {frequency}. Периодов в сезоне: {lengths}.</translation>
    </message>
    <message>
      <source>Preparing the terms</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Подготовка слагаемых</translation>
    </message>
    <message>
      <source>Stopped before the test on the past, so the band may be too narrow.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Остановлено до проверки на истории, поэтому интервал может быть слишком узким.</translation>
    </message>
    <message>
      <source>The forecast reaches far for so little history. Its later part is a guess.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>История слишком коротка для прогноза на такой срок. Его дальняя часть — лишь догадка.</translation>
    </message>
    <message>
      <source>The formula ran far beyond the history, so the forecast was held back.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Формула дала значения далеко за пределами прежних, поэтому прогноз ограничен.</translation>
    </message>
    <message numerus="yes">
      <source>The history is short: {count} values, where {enough} or more are advised. Use with care.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>История коротка: {count} значение, а желательно не менее {enough}. Пользуйтесь прогнозом осторожно.</numerusform>
        <numerusform>История коротка: {count} значения, а желательно не менее {enough}. Пользуйтесь прогнозом осторожно.</numerusform>
        <numerusform>История коротка: {count} значений, а желательно не менее {enough}. Пользуйтесь прогнозом осторожно.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model works on logarithms, so its effects are shares of the level.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Модель работает с логарифмами, поэтому её эффекты — это доли от уровня ряда.</translation>
    </message>
    <message>
      <source>The series was never negative, so the forecast stops at zero.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Ряд никогда не был отрицательным, поэтому прогноз не опускается ниже нуля.</translation>
    </message>
    <message>
      <source>These forced terms are not on offer: {names}. Offer them or unforce them.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Эти обязательные слагаемые не предложены для отбора: {names}. Добавьте их или сделайте необязательными.</translation>
    </message>
    <message>
      <source>Your own formula cannot forecast. Set “As” to “A number”, or choose another method.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Своя формула не строит прогноз ряда. Выберите в поле «Задача» значение «Число» или другой метод.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” names {count} series. Each is forecast, and so is the whole.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>В столбце «{column}» {count} ряд. Прогноз строится для каждого и для всех вместе.</numerusform>
        <numerusform>В столбце «{column}» {count} ряда. Прогноз строится для каждого и для всех вместе.</numerusform>
        <numerusform>В столбце «{column}» {count} рядов. Прогноз строится для каждого и для всех вместе.</numerusform>
      </translation>
    </message>
    <message>
      <source>Left out, as they are the same in every row: {names}.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Исключены столбцы, одинаковые во всех строках: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” resemble each other. Does it name a subject, batch or plot, so that you will predict for new ones?</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Строки с одинаковым значением «{column}» похожи друг на друга. Это объект, партия или делянка, и прогноз нужен для новых?</translation>
    </message>
    <message numerus="yes">
      <source>The {count} rarest values of “{column}” are treated as its commonest.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>
        <numerusform>В столбце «{column}» {count} самое редкое значение приравнено к самому частому.</numerusform>
        <numerusform>В столбце «{column}» {count} самых редких значения приравнены к самому частому.</numerusform>
        <numerusform>В столбце «{column}» {count} самых редких значений приравнены к самому частому.</numerusform>
      </translation>
    </message>
    <message>
      <source>These inputs are the same in every row: {names}. Choose others.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Эти факторы одинаковы во всех строках: {names}. Выберите другие.</translation>
    </message>
    <message>
      <source>{rows} rows of {terms} terms are over the limit of {limit} numbers. Choose fewer terms.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Число строк ({rows}), умноженное на число слагаемых ({terms}), превышает предел ({limit}). Выберите меньше слагаемых.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}” in the rows used, so its base level is “{other}”.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>В использованных строках «{column}» не принимает значение «{level}», поэтому базовый уровень — «{other}».</translation>
    </message>
    <message numerus="yes">
      <source>In {count} rows, {flag}.</source>
      <extracomment>gmdh_desktop/workflow/predicting.py</extracomment>
      <translation>
        <numerusform>В {count} строке: {flag}.</numerusform>
        <numerusform>В {count} строках: {flag}.</numerusform>
        <numerusform>В {count} строках: {flag}.</numerusform>
      </translation>
    </message>
    <message>
      <source>the formula gives less than 0, which counts as 0</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>формула даёт меньше 0, что считается равным 0</translation>
    </message>
    <message>
      <source>the formula has no value for these inputs</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>формула не определена при таких значениях факторов</translation>
    </message>
    <message>
      <source>the prediction is far outside the known values, {low} to {high}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>прогноз далеко за пределами известных значений, от {low} до {high}</translation>
    </message>
    <message>
      <source>the prediction is held at its cap of {limit}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>прогноз ограничен пределом {limit}</translation>
    </message>
    <message>
      <source>the vote is tied</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>голоса разделились поровну</translation>
    </message>
    <message>
      <source>“{column}” has a new value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>новое значение «{column}» принято за «{level}»</translation>
    </message>
    <message>
      <source>“{column}” has a rare value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>в столбце «{column}» редкое значение, оно принято за «{level}»</translation>
    </message>
    <message>
      <source>“{column}” is empty</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>нет значения «{column}»</translation>
    </message>
    <message>
      <source>“{column}” is empty and was filled in</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>пустое значение «{column}» заполнено</translation>
    </message>
    <message>
      <source>“{column}” is outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>значение «{column}» вне диапазона, на котором обучалась модель</translation>
    </message>
    <message>
      <source>Every term is left out. Pick at least one.</source>
      <extracomment>gmdh_desktop/workflow/term_selection.py</extracomment>
      <translation>Исключены все слагаемые. Выберите хотя бы одно.</translation>
    </message>
    <message>
      <source>The rows cannot be put in time order by: {names}. Choose dates or numbers.</source>
      <extracomment>gmdh_desktop/workflow/time_order.py</extracomment>
      <translation>Строки нельзя упорядочить во времени по: {names}. Выберите даты или числа.</translation>
    </message>
  </context>
</TS>
