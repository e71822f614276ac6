<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
  <context>
    <name>gmdh</name>
    <message>
      <source>A selection row's quality E is the mean score of this many of its best models.</source>
      <extracomment />
      <translation type="vanished">Якість E ряду селекції — це середня оцінка такої кількості його найкращих моделей.</translation>
    </message>
    <message>
      <source>In “{column}”, spellings that differ only in capitals, spaces or a final point were joined: {texts}.</source>
      <extracomment />
      <translation type="vanished">У стовпці «{column}» об’єднано написання, що різняться лише регістром, пробілами або крапкою в кінці: {texts}.</translation>
    </message>
    <message>
      <source>In “{column}”, the stars after numbers were left off.</source>
      <extracomment />
      <translation type="vanished">У стовпці «{column}» відкинуто зірочки після чисел.</translation>
    </message>
    <message>
      <source>In “{column}”, the unit “{unit}” was left off.</source>
      <extracomment />
      <translation type="vanished">У стовпці «{column}» відкинуто одиницю вимірювання «{unit}».</translation>
    </message>
    <message>
      <source>Models and coefficients (CSV)</source>
      <extracomment />
      <translation type="vanished">Моделі й коефіцієнти (CSV)</translation>
    </message>
    <message numerus="yes">
      <source>Most of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment />
      <translation type="vanished">
        <numerusform>Майже вся похибка припадає на {count} рядок: {rows}. Виправте або вилучіть його.</numerusform>
        <numerusform>Майже вся похибка припадає на {count} рядки: {rows}. Виправте або вилучіть їх.</numerusform>
        <numerusform>Майже вся похибка припадає на {count} рядків: {rows}. Виправте або вилучіть їх.</numerusform>
      </translation>
    </message>
    <message>
      <source>Spreadsheet formula (for row 2 of your table)</source>
      <extracomment />
      <translation type="vanished">Формула для клітинки (для рядка 2 вашої таблиці)</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic averages them if they are rare.</source>
      <extracomment />
      <translation type="vanished">Що робити, коли на період припадає кілька рядків. «Авто» усереднює їх, якщо таке трапляється рідко.</translation>
    </message>
    <message>
      <source>With so few rows, using every input predicts better than choosing among them.</source>
      <extracomment />
      <translation type="vanished">Рядків так мало, що з усіма факторами прогноз точніший, ніж із відібраними.</translation>
    </message>
    <message>
      <source>Workbook with a calculator (Excel)</source>
      <extracomment />
      <translation type="vanished">Книга з калькулятором (Excel)</translation>
    </message>
    <message>
      <source>“--run” must be from 1 to {runs} for this project.</source>
      <extracomment />
      <translation type="vanished">Для цього проєкту «--run» має бути від 1 до {runs}.</translation>
    </message>
    <message>
      <source>Searching for a law</source>
      <extracomment>engine/gmdh_engine/auto/law_selection.py</extracomment>
      <translation>Триває пошук закону</translation>
    </message>
    <message>
      <source>Automatic</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Авто</translation>
    </message>
    <message>
      <source>Error, with a charge for each term</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Похибка зі штрафом за кожен доданок</translation>
    </message>
    <message>
      <source>Finds the inputs, curves and products that matter, and gives one short formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Знаходить важливі фактори, нелінійності й добутки та дає одну коротку формулу.</translation>
    </message>
    <message>
      <source>More terms gave no clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Нові доданки не дали помітно кращої формули.</translation>
    </message>
    <message>
      <source>Most terms</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Максимум доданків</translation>
    </message>
    <message>
      <source>Neither curves nor more terms gave a clearly better formula.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Ні нелінійності, ні нові доданки не дали помітно кращої формули.</translation>
    </message>
    <message>
      <source>Terms in the model</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Доданків у моделі</translation>
    </message>
    <message>
      <source>The formula fits every row exactly.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Формула точно описує всі рядки.</translation>
    </message>
    <message>
      <source>The formula has as many terms as “Most terms” allows. A longer one may fit better.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>У формулі вже стільки доданків, скільки дозволено в полі «Максимум доданків». Довша формула може бути точнішою.</translation>
    </message>
    <message>
      <source>The formula was fitted on a sample of {rows} rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Формулу побудовано за вибіркою (рядків: {rows}).</translation>
    </message>
    <message>
      <source>The largest number of terms that a model may have.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Найбільша дозволена кількість доданків у моделі.</translation>
    </message>
    <message>
      <source>The terms were chosen on a sample of {rows} rows, then fitted on all rows.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Доданки відібрано за вибіркою (рядків: {rows}), а коефіцієнти знайдено за всіма рядками.</translation>
    </message>
    <message>
      <source>This law fits as well as any longer formula that was tried.</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Цей закон описує дані не гірше за будь-яку з перевірених довших формул.</translation>
    </message>
    <message>
      <source>Trying curves and products</source>
      <extracomment>engine/gmdh_engine/auto/method.py</extracomment>
      <translation>Перебір нелінійностей і добутків</translation>
    </message>
    <message>
      <source>Checking on left-out rows</source>
      <extracomment>engine/gmdh_engine/auto/validation.py</extracomment>
      <translation>Перевірка на відкладених рядках</translation>
    </message>
    <message>
      <source>The target has {classes} classes, and the limit is {limit}. Merge some, or predict it as a number.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>Класів у цільовому стовпці: {classes}, а межа — {limit}. Об’єднайте деякі з них або прогнозуйте його як число.</translation>
    </message>
    <message numerus="yes">
      <source>{count} classes are too rare to both learn and check: {names}. Add rows or merge classes.</source>
      <extracomment>engine/gmdh_engine/classification/labels.py</extracomment>
      <translation>
        <numerusform>{count} клас трапляється надто рідко для навчання й перевірки: {names}. Додайте рядки або об’єднайте класи.</numerusform>
        <numerusform>{count} класи трапляються надто рідко для навчання й перевірки: {names}. Додайте рядки або об’єднайте класи.</numerusform>
        <numerusform>{count} класів трапляються надто рідко для навчання й перевірки: {names}. Додайте рядки або об’єднайте класи.</numerusform>
      </translation>
    </message>
    <message>
      <source>Error of the chances (log loss)</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Похибка ймовірностей (log loss)</translation>
    </message>
    <message>
      <source>Finding terms for class “{name}”</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Пошук доданків для класу «{name}»</translation>
    </message>
    <message>
      <source>The model holds the terms that the search chose for each class.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>До моделі ввійшли доданки, відібрані для кожного з класів.</translation>
    </message>
    <message>
      <source>This may take minutes, as each class has a search of its own.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Це може тривати кілька хвилин: для кожного класу виконується окремий пошук.</translation>
    </message>
    <message>
      <source>This model tells the classes apart better than the search's own choice.</source>
      <extracomment>engine/gmdh_engine/classification/selection.py</extracomment>
      <translation>Ця модель розрізняє класи краще, ніж вибрана під час пошуку.</translation>
    </message>
    <message>
      <source>The model's terms separate these classes cleanly in the fitted rows: {names}. The size of the coefficients and the chances are then set by a penalty, not by the data.</source>
      <extracomment>engine/gmdh_engine/classification/separation.py</extracomment>
      <translation>Доданки моделі повністю відокремлюють ці класи на навчальних рядках: {names}. Тому величину коефіцієнтів і ймовірності задає штраф, а не дані.</translation>
    </message>
    <message>
      <source>No term stands out from chance, but together the inputs do have an effect (p = {p}). “{method}” uses them all.</source>
      <extracomment>engine/gmdh_engine/empty_model.py</extracomment>
      <translation>Жоден доданок не вирізняється на тлі випадковості, але разом фактори впливають (p = {p}). Метод «{method}» використовує їх усі.</translation>
    </message>
    <message>
      <source>Agreement for a stable term</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Поріг стійкості доданка</translation>
    </message>
    <message>
      <source>Bagging</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Бегінг</translation>
    </message>
    <message>
      <source>Below 1, each member sees only a random share of the inputs.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Якщо менше за 1, кожен учасник бачить лише випадкову частину факторів.</translation>
    </message>
    <message>
      <source>Confidence of the intervals</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Довірчий рівень</translation>
    </message>
    <message>
      <source>Error on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Похибка на нових рядках (OOB)</translation>
    </message>
    <message>
      <source>Fitting the members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Навчання учасників</translation>
    </message>
    <message>
      <source>How many models are made, each from its own bootstrap sample.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Скільки моделей побудувати, кожну за власною бутстреп-вибіркою.</translation>
    </message>
    <message>
      <source>Members</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Учасники</translation>
    </message>
    <message>
      <source>Members (bags)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Учасників (вибірок)</translation>
    </message>
    <message>
      <source>Members also learn from later rows, so a forecast errs more than out of bag.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Учасники навчаються й на пізніших рядках, тому похибка прогнозу буде більшою за OOB-оцінку.</translation>
    </message>
    <message>
      <source>Method</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Метод</translation>
    </message>
    <message>
      <source>No row was left out of any sample, so the error is too low. Use more members.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Усі рядки потрапили до кожної вибірки, тому похибку занижено. Збільште кількість учасників.</translation>
    </message>
    <message>
      <source>Repeats a search on resampled rows and joins the models. Steadier, and shows what is luck.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Повторює пошук на випадкових вибірках рядків і об’єднує моделі. Дає стійкіший результат і показує, що в ньому випадкове.</translation>
    </message>
    <message>
      <source>Share of inputs per member (subspace)</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Частка факторів на учасника (підпростір)</translation>
    </message>
    <message>
      <source>The search that each member repeats.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Пошук, який повторює кожен учасник.</translation>
    </message>
    <message>
      <source>The share of the members that a bootstrap interval covers.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>Частка учасників, яку охоплює бутстреп-інтервал.</translation>
    </message>
    <message>
      <source>The short model holds the terms that this share of the members chose with the same sign.</source>
      <extracomment>engine/gmdh_engine/ensembles/bagging.py</extracomment>
      <translation>До короткої моделі входять доданки, які така частка учасників вибрала з однаковим знаком.</translation>
    </message>
    <message>
      <source>A member must be a single method, not bagging or a committee.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Учасником може бути лише окремий метод, а не бегінг чи комітет.</translation>
    </message>
    <message>
      <source>A positive number for each member, in place of equal or earned weights.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Додатне число для кожного учасника замість рівних чи обчислених ваг.</translation>
    </message>
    <message>
      <source>How the members agree on a class. Under consensus a row may stay undecided.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Як учасники вибирають клас. За консенсусу рядок може лишитися без рішення.</translation>
    </message>
    <message>
      <source>Members' weights</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Ваги учасників</translation>
    </message>
    <message numerus="yes">
      <source>Stopped with {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>Зупинено: у моделі {count} учасник.</numerusform>
        <numerusform>Зупинено: у моделі {count} учасники.</numerusform>
        <numerusform>Зупинено: у моделі {count} учасників.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model joins {count} members.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>
        <numerusform>Модель об’єднує {count} учасника.</numerusform>
        <numerusform>Модель об’єднує {count} учасників.</numerusform>
        <numerusform>Модель об’єднує {count} учасників.</numerusform>
      </translation>
    </message>
    <message>
      <source>This may take minutes. Stop keeps the members that are finished.</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Це може тривати кілька хвилин. Кнопка «Стоп» збереже вже навчених учасників.</translation>
    </message>
    <message>
      <source>Voting</source>
      <extracomment>engine/gmdh_engine/ensembles/base.py</extracomment>
      <translation>Голосування</translation>
    </message>
    <message>
      <source>An interval needs at least two numbers in the column.</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Для інтервалу потрібні принаймні два числа у стовпці.</translation>
    </message>
    <message>
      <source>Drawing bootstrap samples</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Побудова бутстреп-вибірок</translation>
    </message>
    <message>
      <source>Mean</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Середнє</translation>
    </message>
    <message>
      <source>Median</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Медіана</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <extracomment>engine/gmdh_engine/ensembles/bootstrap.py</extracomment>
      <translation>Стандартне відхилення</translation>
    </message>
    <message>
      <source>A committee needs members. Choose at least one method.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Комітетові потрібні учасники. Виберіть принаймні один метод.</translation>
    </message>
    <message>
      <source>Committee</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Комітет</translation>
    </message>
    <message>
      <source>Error on unseen rows (cross-validation)</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Похибка на нових рядках (крос-валідація)</translation>
    </message>
    <message>
      <source>Fitting the member “{name}”</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Навчання учасника «{name}»</translation>
    </message>
    <message>
      <source>Joins the models of several methods, so that no one method's mistakes decide.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Об’єднує моделі кількох методів, щоб помилки одного з них не були вирішальними.</translation>
    </message>
    <message>
      <source>The member was stopped before it was checked, so its error is too low.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Учасника зупинено до перевірки, тому його похибку занижено.</translation>
    </message>
    <message>
      <source>The methods that each give one model.</source>
      <extracomment>engine/gmdh_engine/ensembles/committee.py</extracomment>
      <translation>Методи, кожен з яких дає одну модель.</translation>
    </message>
    <message>
      <source>Accuracy on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Точність на вибірці учасника</translation>
    </message>
    <message>
      <source>Accuracy on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Точність на нових рядках (OOB)</translation>
    </message>
    <message>
      <source>Error on the member's own sample (RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Похибка на вибірці учасника (RMSE)</translation>
    </message>
    <message>
      <source>Error on unseen rows (out-of-bag RMSE)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>Похибка на нових рядках (OOB, RMSE)</translation>
    </message>
    <message>
      <source>R² on the member's own sample</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>R² на вибірці учасника</translation>
    </message>
    <message>
      <source>R² on unseen rows (out of bag)</source>
      <extracomment>engine/gmdh_engine/ensembles/summary.py</extracomment>
      <translation>R² на нових рядках (OOB)</translation>
    </message>
    <message>
      <source>Consensus (all must agree)</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Консенсус (згодні всі)</translation>
    </message>
    <message>
      <source>Give one positive weight for each member ({members} in all), or none.</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Задайте по одній додатній вазі на учасника (усього {members}) або не задавайте жодної.</translation>
    </message>
    <message>
      <source>Majority</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>Більшістю</translation>
    </message>
    <message>
      <source>Weighted by accuracy</source>
      <extracomment>engine/gmdh_engine/ensembles/voting.py</extracomment>
      <translation>З вагами за точністю</translation>
    </message>
    <message>
      <source>Arrhenius (temperature in kelvins)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Арреніус (температура в кельвінах)</translation>
    </message>
    <message>
      <source>Damped oscillation</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Згасні коливання</translation>
    </message>
    <message>
      <source>Decay to a plateau (cooling)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Спад до плато (охолодження)</translation>
    </message>
    <message>
      <source>Dose-response (Hill)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Доза — ефект (Гілл)</translation>
    </message>
    <message>
      <source>Exponential decay (half-life)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Експоненційний спад (період напіврозпаду)</translation>
    </message>
    <message>
      <source>Exponential growth</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Експоненційне зростання</translation>
    </message>
    <message>
      <source>Logarithmic curve</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Логарифмічна крива</translation>
    </message>
    <message>
      <source>Peak (Gaussian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Пік (Гаусс)</translation>
    </message>
    <message>
      <source>Peak (Lorentzian)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Пік (Лоренц)</translation>
    </message>
    <message>
      <source>Power law</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Степеневий закон</translation>
    </message>
    <message>
      <source>Rise to a plateau</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Зростання до плато</translation>
    </message>
    <message>
      <source>S-curve (Gompertz)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S-подібна крива (Гомперц)</translation>
    </message>
    <message>
      <source>S-curve (logistic)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>S-подібна крива (логістична)</translation>
    </message>
    <message>
      <source>Saturation (Michaelis-Menten)</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Насичення (Міхаеліс — Ментен)</translation>
    </message>
    <message>
      <source>Sine wave</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Синусоїда</translation>
    </message>
    <message>
      <source>Straight line</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Пряма</translation>
    </message>
    <message>
      <source>Two-phase decay</source>
      <extracomment>engine/gmdh_engine/formula/gallery.py</extracomment>
      <translation>Двофазний спад</translation>
    </message>
    <message>
      <source>The data barely determine {names}: very different values fit almost as well. Fix a parameter or measure over a wider range.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>Дані погано визначають {names}: зовсім інші значення підходять майже так само. Зафіксуйте параметр або виміряйте в ширшому діапазоні.</translation>
    </message>
    <message>
      <source>The data cannot determine {names}: other values fit equally well. Fix a parameter or simplify the formula.</source>
      <extracomment>engine/gmdh_engine/formula/inference.py</extracomment>
      <translation>За цими даними не можна визначити {names}: інші значення підходять так само добре. Зафіксуйте параметр або спростіть формулу.</translation>
    </message>
    <message>
      <source>A formula can have at most {limit} parameters.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметрів у формулі може бути не більше ніж {limit}.</translation>
    </message>
    <message>
      <source>A formula such as a * x / (b + x). A name that is not a column is a parameter to fit.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Формула, наприклад a * x / (b + x). Назва, якої немає серед стовпців, вважається параметром для підбору.</translation>
    </message>
    <message>
      <source>Fits the parameters of a formula that you type, or of a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Підбирає параметри введеної вами формули або стандартної кривої.</translation>
    </message>
    <message>
      <source>Fitting the parameters</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Підбір параметрів</translation>
    </message>
    <message>
      <source>Formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Формула</translation>
    </message>
    <message>
      <source>Only the target's name may stand before the = sign.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Перед знаком = може стояти лише назва цільового стовпця.</translation>
    </message>
    <message>
      <source>The fit stopped at the bound set for {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Підбір зупинився на межі, заданій для {names}.</translation>
    </message>
    <message>
      <source>The formula has no parameter {unknown}. Its parameters are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>У формулі немає параметра {unknown}. Її параметри: {names}.</translation>
    </message>
    <message>
      <source>The formula has no value on some rows. Look for a division by zero, or a logarithm or root of a negative number; leave those rows out or give starting values.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>У деяких рядках формула не має значення. Пошукайте ділення на нуль, логарифм або корінь із від’ємного числа; вилучіть ці рядки або задайте початкові значення.</translation>
    </message>
    <message>
      <source>The formula names no column. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>У формулі немає жодного стовпця. Стовпці: {names}.</translation>
    </message>
    <message>
      <source>The lower bound of {name} is above its upper bound.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Нижня межа {name} вища за верхню.</translation>
    </message>
    <message>
      <source>The parameters were fitted by least squares.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметри підібрано методом найменших квадратів.</translation>
    </message>
    <message>
      <source>Type a formula, or pick a standard curve.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Введіть формулу або виберіть стандартну криву.</translation>
    </message>
    <message>
      <source>Your own formula</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Власна формула</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}.</source>
      <extracomment>engine/gmdh_engine/formula/method.py</extracomment>
      <translation>Параметр «{option}» не може мати значення {value}.</translation>
    </message>
    <message>
      <source>A selection row's criterion E is the mean score of this many of its best models.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Критерій E ряду селекції — середня оцінка такої кількості його найкращих моделей.</translation>
    </message>
    <message>
      <source>Checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Перевірні рядки</translation>
    </message>
    <message numerus="yes">
      <source>E is the mean score of a selection row's {count} best models (p_average); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>
        <numerusform>E — середня оцінка {count} найкращої моделі ряду селекції (p_average); що менше, то краще.</numerusform>
        <numerusform>E — середня оцінка {count} найкращих моделей ряду селекції (p_average); що менше, то краще.</numerusform>
        <numerusform>E — середня оцінка {count} найкращих моделей ряду селекції (p_average); що менше, то краще.</numerusform>
      </translation>
    </message>
    <message>
      <source>E is the score of a selection row's best model (p_average = 1); lower is better.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>E — оцінка найкращої моделі ряду селекції (p_average = 1); що менше, то краще.</translation>
    </message>
    <message>
      <source>External criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Зовнішній критерій</translation>
    </message>
    <message>
      <source>Go on to the last selection row, then take the best one.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Дійти до останнього ряду селекції, а тоді взяти найкращий.</translation>
    </message>
    <message>
      <source>How candidates are judged. Each is fitted on the learning rows and checked on the others.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Зовнішній критерій оцінювання кандидатів. Кожного будують за навчальними рядками й перевіряють на решті.</translation>
    </message>
    <message>
      <source>How many of a selection row's best models the next row is built from.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Зі скількох найкращих моделей ряду селекції будувати наступний ряд.</translation>
    </message>
    <message>
      <source>Least gain (limit)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Мін. виграш (limit)</translation>
    </message>
    <message>
      <source>Models averaged (p_average)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Моделей для оцінки E (p_average)</translation>
    </message>
    <message>
      <source>Models carried on</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Свобода вибору</translation>
    </message>
    <message>
      <source>Once the terms are chosen, fit their coefficients on all rows, not only the learning rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Після відбору доданків знайти їхні коефіцієнти за всіма рядками, а не лише за навчальними.</translation>
    </message>
    <message>
      <source>Refit on all rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Перерахунок за всіма рядками</translation>
    </message>
    <message>
      <source>Search every selection row</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Пройти всі ряди селекції</translation>
    </message>
    <message>
      <source>Selection row (terms in the model)</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Ряд селекції (доданків у моделі)</translation>
    </message>
    <message>
      <source>Share of checking rows</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Частка перевірних рядків</translation>
    </message>
    <message>
      <source>Squared error on all rows, raised for each term</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Квадратична похибка на всіх рядках зі штрафом за доданки</translation>
    </message>
    <message>
      <source>The least gain (limit) is automatic.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Поріг виграшу (limit) вибирається автоматично.</translation>
    </message>
    <message>
      <source>The least gain (limit) is {limit}.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Поріг виграшу (limit): {limit}.</translation>
    </message>
    <message>
      <source>The search goes on while each selection row lowers the criterion by this much. Automatic asks for more than chance would give.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Пошук триває, доки кожен ряд селекції знижує критерій на цю величину. «Авто» вимагає виграшу, більшого за випадковий.</translation>
    </message>
    <message>
      <source>The share of the rows that is set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Частка рядків, яку відкладають для перевірки кандидатів.</translation>
    </message>
    <message>
      <source>Which rows are set aside to check the candidates.</source>
      <extracomment>engine/gmdh_engine/gmdh/base.py</extracomment>
      <translation>Які рядки відкласти для перевірки кандидатів.</translation>
    </message>
    <message>
      <source>A blend of two criteria (parallel)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Паралельний (два критерії разом)</translation>
    </message>
    <message>
      <source>Cross-validated error (k-fold)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Похибка крос-валідації (k блоків)</translation>
    </message>
    <message>
      <source>Disagreement of coefficients (unbiased coefficients)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Незміщеність коефіцієнтів (розбіжність коефіцієнтів)</translation>
    </message>
    <message>
      <source>Disagreement on all rows (symmetric unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симетрична незміщеність розв’язків (розбіжність на всіх рядках)</translation>
    </message>
    <message>
      <source>Disagreement on the checking rows (unbiased outputs)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Незміщеність розв’язків (розбіжність на перевірних рядках)</translation>
    </message>
    <message>
      <source>Error of both parts on all rows (symmetric stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симетрична стабільність (похибка обох частин на всіх рядках)</translation>
    </message>
    <message>
      <source>Error of each part on the other (symmetric regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симетрична регулярність (взаємна похибка двох частин)</translation>
    </message>
    <message>
      <source>Error on all rows (stability)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Стабільність (похибка на всіх рядках)</translation>
    </message>
    <message>
      <source>Error on the checking rows (regularity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Регулярність (похибка на перевірних рядках)</translation>
    </message>
    <message>
      <source>First criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Перший критерій</translation>
    </message>
    <message>
      <source>How candidates are judged.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Як оцінювати кандидатів.</translation>
    </message>
    <message>
      <source>How many candidates the first criterion passes to the second. 0 passes half of them.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Скільки кандидатів перший критерій передає другому. Якщо 0, то половину.</translation>
    </message>
    <message>
      <source>One criterion, then another (sequential)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Послідовний (один критерій, потім інший)</translation>
    </message>
    <message>
      <source>Second criterion</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Другий критерій</translation>
    </message>
    <message>
      <source>Sensitivity to noise on all rows (symmetric noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Симетрична завадостійкість (чутливість до шуму на всіх рядках)</translation>
    </message>
    <message>
      <source>Sensitivity to noise on the checking rows (noise immunity)</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Завадостійкість (чутливість до шуму на перевірних рядках)</translation>
    </message>
    <message>
      <source>Shortlist</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Фіналістів</translation>
    </message>
    <message>
      <source>The second criterion gets the rest of the weight.</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Решту ваги отримує другий критерій.</translation>
    </message>
    <message>
      <source>Weight of the first</source>
      <extracomment>engine/gmdh_engine/gmdh/criteria.py</extracomment>
      <translation>Вага першого</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was less than the limit.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Після ряду селекції {best} виграш був менший за поріг.</translation>
    </message>
    <message>
      <source>After selection row {best}, the gain was no more than chance.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Після ряду селекції {best} виграш не перевищував випадкового.</translation>
    </message>
    <message>
      <source>Every selection row that the data allow was searched.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Пройдено всі ряди селекції, які дозволяють дані.</translation>
    </message>
    <message>
      <source>No further step improves the model.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Жоден наступний крок не поліпшує моделі.</translation>
    </message>
    <message>
      <source>No network did better than a plain sum of terms.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Жодна мережа не виявилася кращою за просту суму доданків.</translation>
    </message>
    <message>
      <source>Selection row {last} was no better than row {best}.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ряд селекції {last} виявився не кращим за ряд {best}.</translation>
    </message>
    <message>
      <source>Selection row {row}</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Ряд селекції {row}</translation>
    </message>
    <message>
      <source>The criterion fell to zero, so no other model can do better.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Критерій знизився до нуля, тож кращої моделі бути не може.</translation>
    </message>
    <message>
      <source>The rows are too few to set some aside, so the criterion is the squared error on all rows, raised for each term.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Рядків замало, щоб відкласти частину для перевірки, тому критерій — квадратична похибка на всіх рядках зі штрафом за кожен доданок.</translation>
    </message>
    <message>
      <source>The search reached the largest size allowed.</source>
      <extracomment>engine/gmdh_engine/gmdh/level_search.py</extracomment>
      <translation>Пошук досяг найбільшого дозволеного розміру моделі.</translation>
    </message>
    <message>
      <source>Every combination (COMBI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Комбінаторний (COMBI)</translation>
    </message>
    <message>
      <source>From selection row {row} on, the search was bounded, so a better model may exist.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Починаючи з ряду селекції {row} перебір було обмежено, тому може існувати краща модель.</translation>
    </message>
    <message>
      <source>Some inputs are so nearly alike that they were not tried together.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Деякі фактори настільки схожі, що разом їх не випробувано.</translation>
    </message>
    <message>
      <source>Tries every combination of terms and keeps the one that does best on unseen rows.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/combi.py</extracomment>
      <translation>Повний перебір: перевіряє всі комбінації доданків і залишає ту, що найточніша на нових рядках.</translation>
    </message>
    <message>
      <source>Adds one term at a time to a few of the best models. Quick with thousands of inputs.</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>Додає по одному доданку до кількох найкращих моделей. Працює швидко навіть із тисячами факторів.</translation>
    </message>
    <message>
      <source>Growing the best models (MULTI)</source>
      <extracomment>engine/gmdh_engine/gmdh/linear/multi.py</extracomment>
      <translation>Комбінаторно-селекційний (MULTI)</translation>
    </message>
    <message>
      <source>A network can be built from at most {most} inputs. Use MULTI.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Факторів для мережі може бути щонайбільше {most}. Скористайтеся MULTI.</translation>
    </message>
    <message>
      <source>Builds layers of small polynomials, each from two of the layer before. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Будує шари невеликих поліномів, кожен — із двох поліномів попереднього шару. Для нелінійних залежностей.</translation>
    </message>
    <message>
      <source>Chain of polynomials (RIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Релаксаційний ітераційний (RIA)</translation>
    </message>
    <message>
      <source>Keep nodes in range</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Тримати вузли в діапазоні</translation>
    </message>
    <message>
      <source>Keeps each node near the range of the data, so that an odd row gives no wild answer.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Утримує кожен вузол поблизу діапазону даних, щоб незвичний рядок не дав безглуздої відповіді.</translation>
    </message>
    <message>
      <source>Layered network (MIA)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Багаторядний ітераційний (MIA)</translation>
    </message>
    <message>
      <source>Most layers</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Максимум шарів</translation>
    </message>
    <message>
      <source>Polynomial</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Опорна функція</translation>
    </message>
    <message>
      <source>Quadratic: u, v, uv, u², v²</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Квадратичний: u, v, uv, u², v²</translation>
    </message>
    <message>
      <source>Refines the model with one input at a time, by small polynomials. For curved effects.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Уточнює модель невеликими поліномами, по одному фактору за крок. Для нелінійних залежностей.</translation>
    </message>
    <message>
      <source>Selection row (layers in the network)</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Ряд селекції (шарів у мережі)</translation>
    </message>
    <message>
      <source>Straight: u, v</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Лінійний: u, v</translation>
    </message>
    <message>
      <source>The coefficients come from the learning rows only.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Коефіцієнти знайдено лише за навчальними рядками.</translation>
    </message>
    <message>
      <source>The largest number of layers that a network may have.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Найбільша дозволена кількість шарів у мережі.</translation>
    </message>
    <message>
      <source>The terms that each node makes from its two sources, u and v.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Частинний опис: доданки, які кожен вузол утворює з двох своїх входів, u та v.</translation>
    </message>
    <message>
      <source>There are too few rows for curves, so the nodes are straight.</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>Для нелінійностей замало рядків, тому вузли лінійні.</translation>
    </message>
    <message>
      <source>With the product: u, v, uv</source>
      <extracomment>engine/gmdh_engine/gmdh/multilayer/methods.py</extracomment>
      <translation>З добутком: u, v, uv</translation>
    </message>
    <message>
      <source>There are too few rows to use every input, so models were limited to size {size}.</source>
      <extracomment>engine/gmdh_engine/gmdh/subset_levels.py</extracomment>
      <translation>Рядків замало для всіх факторів, тому розмір моделей обмежено: щонайбільше {size}.</translation>
    </message>
    <message>
      <source>{items} and {rest} more</source>
      <extracomment>engine/gmdh_engine/i18n.py</extracomment>
      <translation>{items} і ще {rest}</translation>
    </message>
    <message>
      <source>quoted text can only be compared with a text column. A column's name goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>текст у лапках можна лише порівнювати з текстовим стовпцем. Назву стовпця пишуть у квадратних дужках.</translation>
    </message>
    <message>
      <source>there is no column “{column}”. The columns are: {names}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>стовпця «{column}» немає. Стовпці: {names}.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Compare it with a value in quotes.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>«{column}» містить текст. Порівняйте його зі значенням у лапках.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}”. Its values are: {levels}.</source>
      <extracomment>engine/gmdh_engine/language/binding.py</extracomment>
      <translation>у «{column}» немає значення «{level}». Його значення: {levels}.</translation>
    </message>
    <message>
      <source>a comma only separates a function's values. Write decimals as 0.5.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>кома лише розділяє аргументи функції. Дроби пишіть із крапкою: 0.5.</translation>
    </message>
    <message>
      <source>a number or a name is missing here.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>тут бракує числа або назви.</translation>
    </message>
    <message>
      <source>an operator such as * is missing before “{symbol}”. A column's name with spaces goes in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>перед «{symbol}» бракує знака дії, наприклад *. Назву стовпця з пробілами пишуть у квадратних дужках.</translation>
    </message>
    <message>
      <source>join two comparisons with “and”.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>з’єднайте два порівняння словом «and».</translation>
    </message>
    <message>
      <source>the formula is nested more than {limit} levels deep.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>глибина вкладеності формули більша за {limit}.</translation>
    </message>
    <message>
      <source>this ) closes nothing.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>ця дужка ) нічого не закриває.</translation>
    </message>
    <message>
      <source>this number is too large.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>це число завелике.</translation>
    </message>
    <message>
      <source>{name} needs two or more values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>функції {name} потрібно щонайменше два аргументи.</translation>
    </message>
    <message numerus="yes">
      <source>{name} needs {count} values.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>
        <numerusform>функції {name} потрібне {count} значення.</numerusform>
        <numerusform>функції {name} потрібно {count} значення.</numerusform>
        <numerusform>функції {name} потрібно {count} значень.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is not a function. To multiply, write *. The functions are: {functions}.</source>
      <extracomment>engine/gmdh_engine/language/parser.py</extracomment>
      <translation>«{name}» не функція. Для множення пишіть *. Функції: {functions}.</translation>
    </message>
    <message>
      <source>At character {position:d}: {detail}</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>Символ {position:d}: {detail}</translation>
    </message>
    <message>
      <source>the formula is too long. The limit is {limit} characters.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>формула задовга. Межа кількості символів: {limit}.</translation>
    </message>
    <message>
      <source>this {symbol} is never closed.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>цей знак {symbol} не закрито.</translation>
    </message>
    <message>
      <source>“{symbol}” has no meaning in a formula. If it is part of a column's name, put the name in square brackets.</source>
      <extracomment>engine/gmdh_engine/language/tokens.py</extracomment>
      <translation>знак «{symbol}» у формулі нічого не означає. Якщо він входить до назви стовпця, візьміть назву у квадратні дужки.</translation>
    </message>
    <message>
      <source>Errors grow with the target, so the law was fitted to relative errors.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Похибки зростають разом із цільовою величиною, тому закон підібрано за відносними похибками.</translation>
    </message>
    <message>
      <source>Estimated error</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Оцінка похибки</translation>
    </message>
    <message>
      <source>Find a law</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Пошук закону</translation>
    </message>
    <message>
      <source>Finds the short formula that a scientist would write: ratios, powers, decays and waves.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Знаходить коротку формулу, яку записав би науковець: відношення, степені, згасання та хвилі.</translation>
    </message>
    <message>
      <source>Go on searching even if a first quick search finds nothing close to a law.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Продовжувати пошук, навіть якщо перший швидкий пошук не знайшов нічого схожого на закон.</translation>
    </message>
    <message>
      <source>No longer formula was clearly better.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Жодна довша формула не виявилася помітно кращою.</translation>
    </message>
    <message>
      <source>Rows very far from the law were given almost no weight in fitting it.</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Рядки, дуже далекі від закону, майже не враховувалися під час його підбору.</translation>
    </message>
    <message>
      <source>Symbols in the formula</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Символів у формулі</translation>
    </message>
    <message>
      <source>Thorough search</source>
      <extracomment>engine/gmdh_engine/laws/method.py</extracomment>
      <translation>Ретельний пошук</translation>
    </message>
    <message>
      <source>All inputs (least squares)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Усі фактори (МНК)</translation>
    </message>
    <message>
      <source>Constant term (intercept)</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Вільний член (константа)</translation>
    </message>
    <message>
      <source>Every input was used.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Використано всі фактори.</translation>
    </message>
    <message>
      <source>Turn it off only if the target must be zero when every input is zero.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Вимикайте, лише якщо за нульових факторів цільова величина мусить дорівнювати нулю.</translation>
    </message>
    <message>
      <source>Uses every input, with no selection. The baseline to compare with.</source>
      <extracomment>engine/gmdh_engine/least_squares.py</extracomment>
      <translation>Використовує всі фактори без відбору. Відправна точка для порівняння.</translation>
    </message>
    <message numerus="yes">
      <source>{columns} are the same in every row and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Вилучено, бо значення в усіх рядках однакове: {columns}.</numerusform>
        <numerusform>Вилучено, бо значення в усіх рядках однакове: {columns}.</numerusform>
        <numerusform>Вилучено, бо значення в усіх рядках однакове: {columns}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{columns} can be calculated from other inputs and were set aside.</source>
      <extracomment>engine/gmdh_engine/linalg/collinearity.py</extracomment>
      <translation>
        <numerusform>Вилучено, бо обчислюється з інших факторів: {columns}.</numerusform>
        <numerusform>Вилучено, бо обчислюється з інших факторів: {columns}.</numerusform>
        <numerusform>Вилучено, бо обчислюється з інших факторів: {columns}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Sum of squared errors</source>
      <extracomment>engine/gmdh_engine/method.py</extracomment>
      <translation>Сума квадратів похибок</translation>
    </message>
    <message>
      <source>“{option}” cannot be {value}. Choose one of: {choices}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» не може мати значення {value}. Виберіть одне з таких: {choices}.</translation>
    </message>
    <message>
      <source>“{option}” must be at least {low}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» має бути не меншим за {low}.</translation>
    </message>
    <message>
      <source>“{option}” must be at most {high}.</source>
      <extracomment>engine/gmdh_engine/options.py</extracomment>
      <translation>Параметр «{option}» має бути не більшим за {high}.</translation>
    </message>
    <message>
      <source>A forced or grouped column is not among the inputs.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Обов’язкового чи згрупованого стовпця немає серед факторів.</translation>
    </message>
    <message numerus="yes">
      <source>Only {count} rows can be used, and a model needs at least {needed}. Add rows.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>Можна використати лише {count} рядок, а для моделі потрібно щонайменше {needed}. Додайте рядки.</numerusform>
        <numerusform>Можна використати лише {count} рядки, а для моделі потрібно щонайменше {needed}. Додайте рядки.</numerusform>
        <numerusform>Можна використати лише {count} рядків, а для моделі потрібно щонайменше {needed}. Додайте рядки.</numerusform>
      </translation>
    </message>
    <message>
      <source>The inputs must be a table with one row for each target value.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Фактори мають бути таблицею з одним рядком на кожне цільове значення.</translation>
    </message>
    <message>
      <source>There are no inputs. Choose at least one.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Факторів немає. Виберіть принаймні один.</translation>
    </message>
    <message>
      <source>There must be one group for each row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Кожен рядок повинен мати одну групу.</translation>
    </message>
    <message>
      <source>There must be one name for each input.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Кожен фактор повинен мати одну назву.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} empty cells. Drop those rows or fill them.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>
        <numerusform>У стовпці «{column}» {count} порожня клітинка. Вилучіть такі рядки або заповніть їх.</numerusform>
        <numerusform>У стовпці «{column}» {count} порожні клітинки. Вилучіть такі рядки або заповніть їх.</numerusform>
        <numerusform>У стовпці «{column}» {count} порожніх клітинок. Вилучіть такі рядки або заповніть їх.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds an infinite or vastly large value. Correct it or drop its row.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>У стовпці «{column}» є нескінченне або величезне значення. Виправте його або вилучіть цей рядок.</translation>
    </message>
    <message>
      <source>“{column}” holds text. Turn it into numbers or leave it out.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Стовпець «{column}» містить текст. Замініть його числами або вилучіть стовпець.</translation>
    </message>
    <message>
      <source>“{column}” is the same in every row, so there is nothing to predict. Choose another target.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>Стовпець «{column}» однаковий у всіх рядках, тож прогнозувати нічого. Виберіть інший цільовий стовпець.</translation>
    </message>
    <message>
      <source>“{column}” mixes labels with numbers or empty cells. Give every row a label.</source>
      <extracomment>engine/gmdh_engine/problem.py</extracomment>
      <translation>У стовпці «{column}» мітки змішано з числами або порожніми клітинками. Задайте мітку кожному рядку.</translation>
    </message>
    <message>
      <source>An exact search over many inputs can take very long. A quick one may miss the best model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точний пошук за великої кількості факторів може тривати дуже довго. Швидкий може проминути найкращу модель.</translation>
    </message>
    <message>
      <source>An exact search over this many terms may be out of reach. The result will then be the best model found, marked as not exact.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>За такої кількості доданків точний пошук може виявитися нездійсненним. Тоді результатом стане найкраща зі знайдених моделей із позначкою «Неточний пошук».</translation>
    </message>
    <message>
      <source>An exact search over this many terms may take very long.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>За такої кількості доданків точний пошук може тривати дуже довго.</translation>
    </message>
    <message>
      <source>Effort</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Режим пошуку</translation>
    </message>
    <message>
      <source>Exact, however long it takes</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точний, без ліміту часу</translation>
    </message>
    <message>
      <source>Exact, unless that takes too long</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Точний, якщо не надто довго</translation>
    </message>
    <message>
      <source>Folds</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Кількість блоків</translation>
    </message>
    <message>
      <source>How many of the best models are listed at each step, so that you can choose another.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Скільки найкращих моделей показувати на кожному кроці, щоб можна було вибрати іншу.</translation>
    </message>
    <message>
      <source>How many parts cross-validation divides the rows into.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>На скільки частин ділити рядки під час крос-валідації.</translation>
    </message>
    <message>
      <source>Models shown</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Моделей у списку</translation>
    </message>
    <message>
      <source>No input helps: the mean alone does as well as any model.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Жоден фактор не допомагає: просте середнє не гірше за будь-яку модель.</translation>
    </message>
    <message>
      <source>Quick, not exact</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Швидкий, неточний</translation>
    </message>
    <message>
      <source>Random seed</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Зерно генератора</translation>
    </message>
    <message>
      <source>Stopped. This is the best model found so far.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Зупинено. Це найкраща з досі знайдених моделей.</translation>
    </message>
    <message>
      <source>The same seed gives the same result.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Початкове значення для випадкових чисел: те саме зерно дає той самий результат.</translation>
    </message>
    <message>
      <source>There are too few rows ({rows}) to fit all the terms ({terms}) at once. Use forward selection, or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Рядків ({rows}) замало, щоб оцінити всі доданки ({terms}) одразу. Виберіть «Прямий відбір» або вилучіть частину факторів.</translation>
    </message>
    <message>
      <source>This may take minutes. Set “Most terms” or leave some inputs out to make it quicker.</source>
      <extracomment>engine/gmdh_engine/shared_options.py</extracomment>
      <translation>Це може тривати кілька хвилин. Щоб пришвидшити, задайте «Максимум доданків» або вилучіть частину факторів.</translation>
    </message>
    <message>
      <source>All rows are in one group, so none are left to check on. Choose another group column.</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Усі рядки в одній групі, тож перевіряти немає на чому. Виберіть інший стовпець груп.</translation>
    </message>
    <message>
      <source>Alternating rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Рядки почергово</translation>
    </message>
    <message>
      <source>Last rows (for time order)</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Останні рядки (за часом)</translation>
    </message>
    <message>
      <source>Random rows</source>
      <extracomment>engine/gmdh_engine/splits.py</extracomment>
      <translation>Випадкові рядки</translation>
    </message>
    <message>
      <source>The coefficients are not the least-squares fit to all rows, so their errors are approximate.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Коефіцієнти не є МНК-оцінками за всіма рядками, тому їхні похибки наближені.</translation>
    </message>
    <message>
      <source>The model has as many coefficients as there are rows, so its errors cannot be estimated.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Коефіцієнтів у моделі стільки ж, скільки рядків, тому її похибки оцінити неможливо.</translation>
    </message>
    <message>
      <source>The terms were chosen on these same rows, so the p-values and intervals look better than they are.</source>
      <extracomment>engine/gmdh_engine/statistics/linear.py</extracomment>
      <translation>Доданки відібрано за цими самими рядками, тому p-значення та інтервали здаються кращими, ніж є насправді.</translation>
    </message>
    <message>
      <source>Looking for good models</source>
      <extracomment>engine/gmdh_engine/subsets/beam.py</extracomment>
      <translation>Пошук добрих моделей</translation>
    </message>
    <message>
      <source>Best subset</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Найкраща підмножина</translation>
    </message>
    <message>
      <source>Finds the best model of every size, for certain. For up to about 60 terms.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Гарантовано знаходить найкращу модель кожного розміру. Приблизно до 60 доданків.</translation>
    </message>
    <message>
      <source>No model has a better score than the chosen one. The others listed are only the best that were found.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Жодна модель не має кращої оцінки, ніж вибрана. Решта у списку — лише найкращі зі знайдених.</translation>
    </message>
    <message>
      <source>Not every set of terms was covered, so a better one may exist. For an exact search, set “Most terms” low or leave some inputs out.</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Розглянуто не всі набори доданків, тому може існувати кращий. Для точного пошуку зменште «Максимум доданків» або вилучіть частину факторів.</translation>
    </message>
    <message>
      <source>Ruling out the other sets of terms</source>
      <extracomment>engine/gmdh_engine/subsets/best_subset.py</extracomment>
      <translation>Відсіювання решти наборів доданків</translation>
    </message>
    <message>
      <source>Adding terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Додавання доданків</translation>
    </message>
    <message>
      <source>Adds the most useful term, one at a time. Quick, even with more inputs than rows.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Додає по одному найкорисніші доданки. Працює швидко, навіть якщо факторів більше, ніж рядків.</translation>
    </message>
    <message>
      <source>Backward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Зворотний відбір</translation>
    </message>
    <message>
      <source>Dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Вилучення доданків</translation>
    </message>
    <message>
      <source>Forward selection</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Прямий відбір</translation>
    </message>
    <message>
      <source>Starts with every term and drops the least useful, one at a time.</source>
      <extracomment>engine/gmdh_engine/subsets/greedy.py</extracomment>
      <translation>Починає з усіх доданків і по одному вилучає найменш корисні.</translation>
    </message>
    <message>
      <source>Cp, AIC and BIC need more rows than terms, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Для Cp, AIC і BIC рядків має бути більше, ніж доданків, тому розмір вибрано за розширеним BIC.</translation>
    </message>
    <message>
      <source>Cross-validating</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Крос-валідація</translation>
    </message>
    <message>
      <source>Cross-validation did not finish, so the size was picked by extended BIC instead.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Крос-валідацію не завершено, тому розмір вибрано за розширеним BIC.</translation>
    </message>
    <message>
      <source>Extended BIC keeps only terms that chance cannot explain. The others tend to keep more.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Розширений BIC залишає тільки доданки, яких не пояснити випадковістю. Інші зазвичай залишають більше.</translation>
    </message>
    <message>
      <source>How cross-validation deals the rows into folds.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Як крос-валідація розподіляє рядки між блоками.</translation>
    </message>
    <message>
      <source>Pick the size by</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Вибір розміру</translation>
    </message>
    <message>
      <source>Prefer fewer terms (one-standard-error rule)</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Менше доданків (правило однієї станд. похибки)</translation>
    </message>
    <message>
      <source>Rows of each fold</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Поділ на блоки</translation>
    </message>
    <message numerus="yes">
      <source>The model with {count} terms has the best score.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>Найкращу оцінку має модель з {count} доданком.</numerusform>
        <numerusform>Найкращу оцінку має модель з {count} доданками.</numerusform>
        <numerusform>Найкращу оцінку має модель з {count} доданками.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The smallest model within one standard error of the best has {count} terms.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>
        <numerusform>Найменша модель, що поступається найкращій не більш як на одну стандартну похибку, має {count} доданок.</numerusform>
        <numerusform>Найменша модель, що поступається найкращій не більш як на одну стандартну похибку, має {count} доданки.</numerusform>
        <numerusform>Найменша модель, що поступається найкращій не більш як на одну стандартну похибку, має {count} доданків.</numerusform>
      </translation>
    </message>
    <message>
      <source>With cross-validation, take the smallest model that is within one standard error of the best.</source>
      <extracomment>engine/gmdh_engine/subsets/path.py</extracomment>
      <translation>Під час крос-валідації брати найменшу модель, що поступається найкращій не більш як на одну стандартну похибку.</translation>
    </message>
    <message>
      <source>The rows are few, so “Most terms” was set to {count}.</source>
      <extracomment>engine/gmdh_engine/subsets/reduced_problem.py</extracomment>
      <translation>Рядків мало, тому для параметра «Максимум доданків» узято значення {count}.</translation>
    </message>
    <message>
      <source>Error with a high price per term (BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>BIC (похибка з великим штрафом за доданок)</translation>
    </message>
    <message>
      <source>Error with a low price per term (AIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>AIC (похибка з малим штрафом за доданок)</translation>
    </message>
    <message>
      <source>Expected error (Mallows' Cp)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Cp Меллоуза (очікувана похибка)</translation>
    </message>
    <message>
      <source>Few, sure terms (extended BIC)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Розширений BIC (лише надійні доданки)</translation>
    </message>
    <message>
      <source>Likelihood with a high price per term (BIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>BIC, як у R (великий штраф за доданок)</translation>
    </message>
    <message>
      <source>Likelihood with a low price per term (AIC as in R)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>AIC, як у R (малий штраф за доданок)</translation>
    </message>
    <message>
      <source>Share explained (adjusted R²)</source>
      <extracomment>engine/gmdh_engine/subsets/scores.py</extracomment>
      <translation>Скоригований R² (пояснена частка)</translation>
    </message>
    <message>
      <source>Add and drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Додавати й вилучати</translation>
    </message>
    <message>
      <source>Adding and dropping terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Додавання й вилучення доданків</translation>
    </message>
    <message>
      <source>Adds and drops terms until no single change helps, as R and SPSS do.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Додає й вилучає доданки, доки допомагає бодай один такий крок, як у R та SPSS.</translation>
    </message>
    <message>
      <source>All terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Усі доданки</translation>
    </message>
    <message>
      <source>Allowed steps</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Дозволені кроки</translation>
    </message>
    <message>
      <source>Judge each step by</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Оцінка кроку</translation>
    </message>
    <message>
      <source>No input helps on its own. Best subset also tries them together.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Поодинці жоден фактор не допомагає. Метод «Найкраща підмножина» випробовує їх і разом.</translation>
    </message>
    <message>
      <source>No terms</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Без доданків</translation>
    </message>
    <message>
      <source>Only add</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Лише додавати</translation>
    </message>
    <message>
      <source>Only drop</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Лише вилучати</translation>
    </message>
    <message>
      <source>Significance of each term (p-values, as in SPSS)</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Значущість доданків (p-значення, як у SPSS)</translation>
    </message>
    <message>
      <source>Start with</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Початкова модель</translation>
    </message>
    <message>
      <source>Step</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Крок</translation>
    </message>
    <message>
      <source>Stepwise selection</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Покрокова регресія</translation>
    </message>
    <message>
      <source>The first model. A search that only adds starts with no terms, one that only drops with all.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>З якої моделі почати. Якщо доданки лише додаються, пошук починається з порожньої моделі, а якщо лише вилучаються — з повної.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term enters if its p is at most this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>У разі оцінювання за p-значеннями доданок додається, якщо його p не перевищує цього числа.</translation>
    </message>
    <message>
      <source>When judging by p-values, a term leaves if its p is above this.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>У разі оцінювання за p-значеннями доданок вилучається, якщо його p перевищує це число.</translation>
    </message>
    <message>
      <source>Whether terms may enter the model, leave it, or both.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>Чи можна додавати доданки до моделі, вилучати їх або робити і те, і те.</translation>
    </message>
    <message>
      <source>p to enter</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>p включення</translation>
    </message>
    <message>
      <source>p to remove</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>p виключення</translation>
    </message>
    <message>
      <source>“p to remove” must be at least “p to enter”, or a term would enter and leave forever.</source>
      <extracomment>engine/gmdh_engine/subsets/stepwise.py</extracomment>
      <translation>«p виключення» має бути не меншим за «p включення», інакше доданок без кінця додаватиметься й вилучатиметься.</translation>
    </message>
    <message>
      <source>The history is too short for this method. Use Automatic, or fewer lags or drivers.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>Історія закоротка для цього методу. Виберіть «Авто» або зменште кількість лагів чи зовнішніх факторів.</translation>
    </message>
    <message>
      <source>The series follows an exact rule.</source>
      <extracomment>engine/gmdh_engine/timeseries/autoregression.py</extracomment>
      <translation>Ряд підпорядковується точному правилу.</translation>
    </message>
    <message>
      <source>Models averaged</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Моделей для оцінки E</translation>
    </message>
    <message>
      <source>Typical error one period ahead</source>
      <extracomment>engine/gmdh_engine/timeseries/averaging_levels.py</extracomment>
      <translation>Типова похибка на період уперед</translation>
    </message>
    <message>
      <source>Testing on the past</source>
      <extracomment>engine/gmdh_engine/timeseries/backtest.py</extracomment>
      <translation>Триває перевірка на історії</translation>
    </message>
    <message>
      <source>The series has stopped: its last values are all zero.</source>
      <extracomment>engine/gmdh_engine/timeseries/forecasting.py</extracomment>
      <translation>Ряд припинився: усі його останні значення дорівнюють нулю.</translation>
    </message>
    <message>
      <source>Smoothing models were averaged, each weighted by how well it foresaw the past.</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Моделі згладжування усереднено: що точніше модель передбачала минуле, то більша її вага.</translation>
    </message>
    <message>
      <source>Weighing the smoothing models</source>
      <extracomment>engine/gmdh_engine/timeseries/model_averaging.py</extracomment>
      <translation>Зважування моделей згладжування</translation>
    </message>
    <message>
      <source>--define needs a name, = and a formula, as in "ratio = water / cement".</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Для --define потрібні назва, = і формула, наприклад "ratio = water / cement".</translation>
    </message>
    <message>
      <source>Add a calculated column, such as ratio = water / cement. May be repeated.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Додати обчислюваний стовпець, наприклад ratio = water / cement. Можна повторювати.</translation>
    </message>
    <message>
      <source>Keep only the rows that meet a condition, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>Залишити лише рядки, що відповідають умові, наприклад age &gt;= 28.</translation>
    </message>
    <message>
      <source>{problem} ({flags})</source>
      <extracomment>gmdh_desktop/cli/edit_flags.py</extracomment>
      <translation>{problem} ({flags})</translation>
    </message>
    <message>
      <source>--errors cluster needs --group NAME.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для --errors cluster потрібен --group НАЗВА.</translation>
    </message>
    <message>
      <source>Check on later rows, in order of this column. --no-ordered checks on random rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Перевіряти на пізніших рядках у порядку цього стовпця. --no-ordered перевіряє на випадкових рядках.</translation>
    </message>
    <message>
      <source>Columns not to use.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стовпці, які не треба використовувати.</translation>
    </message>
    <message>
      <source>Columns or terms that the model must hold.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стовпці або доданки, обов’язкові для моделі.</translation>
    </message>
    <message>
      <source>Error of the chances (Brier score)</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Похибка ймовірностей (оцінка Браєра)</translation>
    </message>
    <message>
      <source>Error on unseen rows</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Похибка на нових рядках</translation>
    </message>
    <message>
      <source>Keep rows that share this column's value together.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не розділяти рядки з однаковим значенням у цьому стовпці.</translation>
    </message>
    <message>
      <source>Keep the runs already in the --save project, and add this one.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Залишити розрахунки, що вже є в проєкті --save, і додати цей.</translation>
    </message>
    <message>
      <source>Row {row:d} of the file holds no data.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>У рядку {row:d} файлу немає даних.</translation>
    </message>
    <message>
      <source>Rows to leave out, numbered as in the file.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Рядки, які треба вилучити, з нумерацією як у файлі.</translation>
    </message>
    <message>
      <source>Save the data and the result as a project.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Зберегти дані й результат як проєкт.</translation>
    </message>
    <message>
      <source>Skip measuring the error on unseen rows.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не вимірювати похибку на нових рядках.</translation>
    </message>
    <message>
      <source>Terms</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Доданки</translation>
    </message>
    <message>
      <source>Terms to offer</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Доданки для відбору</translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стовпець, який треба прогнозувати.</translation>
    </message>
    <message>
      <source>The columns to predict from. By default, all numbers and categories.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стовпці-фактори. Типово — усі числа й категорії.</translation>
    </message>
    <message>
      <source>The standard errors: robust is HC3, and cluster, the default with --group, uses its groups.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Стандартні похибки: robust — це HC3, а cluster (типово з --group) використовує ці групи.</translation>
    </message>
    <message>
      <source>To leave out the rows that are far out of line, add: {flag}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Щоб вилучити рядки, які різко вирізняються, додайте: {flag}</translation>
    </message>
    <message>
      <source>Treat no column as a subject, batch or plot.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Не вважати жоден стовпець об’єктом, партією чи ділянкою.</translation>
    </message>
    <message>
      <source>What to predict. By default, it follows the target's kind.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Що прогнозувати. Типово залежить від типу цільового стовпця.</translation>
    </message>
    <message>
      <source>With two classes: the chance above which the second is chosen.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для двох класів: імовірність, понад яку вибирається другий.</translation>
    </message>
    <message>
      <source>{question} Add one of: {flags}</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>{question} Додайте один із параметрів: {flags}</translation>
    </message>
    <message>
      <source>“{flag}” needs “{other}”.</source>
      <extracomment>gmdh_desktop/cli/fitting.py</extracomment>
      <translation>Для «{flag}» потрібен «{other}».</translation>
    </message>
    <message>
      <source>“{option}” needs a number such as 0.5, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>Для «{option}» потрібне число на зразок 0.5, а не {value}.</translation>
    </message>
    <message>
      <source>“{option}” needs a whole number, not {value}.</source>
      <extracomment>gmdh_desktop/cli/flags.py</extracomment>
      <translation>Для «{option}» потрібне ціле число, а не {value}.</translation>
    </message>
    <message>
      <source>A driver and its future values. Without them only its past values are used.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Зовнішній фактор і його майбутні значення. Без них використовуються лише минулі.</translation>
    </message>
    <message>
      <source>Its name must end in one of: {endings}.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Назва повинна мати одне з розширень: {endings}.</translation>
    </message>
    <message>
      <source>Other columns that drive the series.</source>
      <extracomment>gmdh_desktop/cli/forecasting.py</extracomment>
      <translation>Інші стовпці, що впливають на ряд (зовнішні фактори).</translation>
    </message>
    <message>
      <source>--bound needs two limits, as in k=0:10, or one, as in k=0:</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для --bound потрібні дві межі, наприклад k=0:10, або одна, наприклад k=0:</translation>
    </message>
    <message>
      <source>--start, --fix and --bound need --formula or --curve.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для --start, --fix і --bound потрібен --formula або --curve.</translation>
    </message>
    <message>
      <source>A standard curve and its input. One of: {choices}.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Стандартна крива та її фактор. Одна з: {choices}.</translation>
    </message>
    <message>
      <source>Hold a parameter at this value.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Зафіксувати параметр на цьому значенні.</translation>
    </message>
    <message>
      <source>Keep a parameter within these limits. Either may be empty.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Тримати параметр у цих межах. Будь-яку можна не задавати.</translation>
    </message>
    <message>
      <source>Where the search for a parameter starts. It is seldom needed.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Початкове значення параметра. Потрібне рідко.</translation>
    </message>
    <message>
      <source>{flag} needs a name, = and a value, as in k=0.5.</source>
      <extracomment>gmdh_desktop/cli/formula_flags.py</extracomment>
      <translation>Для {flag} потрібні назва, = і значення, наприклад k=0.5.</translation>
    </message>
    <message>
      <source>The output could not be written: {reason}.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Не вдалося записати вивід: {reason}.</translation>
    </message>
    <message>
      <source>There is not enough memory. Use fewer rows or terms.</source>
      <extracomment>gmdh_desktop/cli/main.py</extracomment>
      <translation>Бракує пам’яті. Зменште кількість рядків або доданків.</translation>
    </message>
    <message>
      <source>Give either --method or a formula, not both.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Вкажіть або --method, або формулу.</translation>
    </message>
    <message>
      <source>Join --criterion with the criterion given by --second.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Поєднати --criterion із критерієм, заданим у --second.</translation>
    </message>
    <message>
      <source>One of: {choices}. By default, auto. Give several for a committee.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Один із таких: {choices}. Типово — auto. Для комітету вкажіть кілька.</translation>
    </message>
    <message>
      <source>The weight of each member's vote.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>Вага голосу кожного учасника.</translation>
    </message>
    <message>
      <source>{flags} cannot be used with {method} as it is set up. See --method, --pair and --bags.</source>
      <extracomment>gmdh_desktop/cli/methods.py</extracomment>
      <translation>{flags} не можна використати з методом {method} за таких налаштувань. Див. --method, --pair і --bags.</translation>
    </message>
    <message>
      <source>Save the criteria of each selection row.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Зберегти критерії кожного ряду селекції.</translation>
    </message>
    <message>
      <source>Save the models and their coefficients.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Зберегти моделі та їхні коефіцієнти.</translation>
    </message>
    <message>
      <source>The models for the CSV file: chosen (the default), best (of each selection row), all, a selection row such as 3, or a place in it such as 3.2.</source>
      <extracomment>gmdh_desktop/cli/model_flags.py</extracomment>
      <translation>Моделі для файлу CSV: chosen (вибрана, типово), best (найкраща в кожному ряді селекції), all (усі), ряд селекції, наприклад 3, або місце в ньому, наприклад 3.2.</translation>
    </message>
    <message>
      <source>A response, or a formula such as a cost. A response stands for its prediction.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Відгук або формула, наприклад вартість. Назва відгуку означає його прогноз.</translation>
    </message>
    <message>
      <source>A saved project.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Збережений проєкт.</translation>
    </message>
    <message>
      <source>Allow settings unlike any that were tried.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Дозволити умови, не схожі на жоден дослід.</translation>
    </message>
    <message>
      <source>Come as close to a value as possible.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Наблизитися до значення якомога ближче.</translation>
    </message>
    <message>
      <source>Conditions that must hold, such as strength &gt;= 40 and age = 28.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Обмеження, наприклад: міцність &gt;= 40 and вік = 28.</translation>
    </message>
    <message>
      <source>Hold an input at one value.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Зафіксувати фактор на одному значенні.</translation>
    </message>
    <message>
      <source>Judge each response by the worse end of its interval.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Оцінювати кожен відгук за гіршою межею його інтервалу.</translation>
    </message>
    <message>
      <source>Keep an input between two values. Either may be left out.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Тримати фактор між двома значеннями. Будь-яке з них можна пропустити.</translation>
    </message>
    <message>
      <source>Runs used: {runs}. Choose others with --run.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Використано розрахунки: {runs}. Інші вибираються через --run.</translation>
    </message>
    <message>
      <source>The runs to use, from 1. By default, the selected one and the latest of each other response.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Номери розрахунків, починаючи з 1. Типово вибраний і останній для кожного іншого відгуку.</translation>
    </message>
    <message>
      <source>Write {flag} as {syntax}, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Запишіть {flag} як {syntax}, а не «{text}».</translation>
    </message>
    <message>
      <source>{flag} needs a number such as 0.5, not “{text}”.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>Для {flag} потрібне число на зразок 0.5, а не «{text}».</translation>
    </message>
    <message>
      <source>{problem} Relax --subject-to, --fix or --bounds, or add --extrapolate.</source>
      <extracomment>gmdh_desktop/cli/optimizing.py</extracomment>
      <translation>{problem} Послабте --subject-to, --fix чи --bounds або додайте --extrapolate.</translation>
    </message>
    <message>
      <source>Add a saved model's predictions to a table.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Додати до таблиці прогнози збереженої моделі.</translation>
    </message>
    <message>
      <source>By default, the system's language.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Типово — мова системи.</translation>
    </message>
    <message>
      <source>Find a formula for one column from the others.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Знайти формулу для одного стовпця за рештою.</translation>
    </message>
    <message>
      <source>Find the best settings of the inputs.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Знайти найкращі значення факторів.</translation>
    </message>
    <message>
      <source>Forecast a series.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Побудувати прогноз ряду.</translation>
    </message>
    <message>
      <source>Print a saved model's formula.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Вивести формулу збереженої моделі.</translation>
    </message>
    <message>
      <source>Print the result as JSON.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Вивести результат у форматі JSON.</translation>
    </message>
    <message>
      <source>Run every method on the same folds.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Запустити всі методи на тих самих блоках.</translation>
    </message>
    <message>
      <source>Say how a file is read.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Показати, як читається файл.</translation>
    </message>
    <message>
      <source>The decimal mark to write. By default, the system's or the chosen language's.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Десятковий роздільник для виведення. Типово — як у системі або у вибраній мові.</translation>
    </message>
    <message>
      <source>The notation.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Форма запису.</translation>
    </message>
    <message>
      <source>Turns a table into a formula that you can read, trust and use.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Перетворює таблицю на зрозумілу, надійну й готову до роботи формулу.</translation>
    </message>
    <message>
      <source>Write a saved result as CSV, a workbook or a report.</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>Записати збережений результат як CSV, книгу або звіт.</translation>
    </message>
    <message>
      <source>{problem} (see “{command} --help”)</source>
      <extracomment>gmdh_desktop/cli/parser.py</extracomment>
      <translation>{problem} (див. «{command} --help»)</translation>
    </message>
    <message>
      <source>Put the unused columns into the workbook too.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Додати до книги й невикористані стовпці.</translation>
    </message>
    <message>
      <source>The runs for the CSV file. Without numbers, all.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Розрахунки для файлу CSV. Без номерів — усі.</translation>
    </message>
    <message>
      <source>This project holds no model yet. Run a method and save it again.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>У цьому проєкті ще немає моделі. Запустіть метод і збережіть проєкт знову.</translation>
    </message>
    <message>
      <source>This run is a forecast. Use “gmdh export” for its figures.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Цей розрахунок — прогноз ряду. Його значення видає команда «gmdh export».</translation>
    </message>
    <message>
      <source>Which of its runs to use, from 1. By default, the selected one.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Номер розрахунку в проєкті, починаючи з 1. Типово — вибраний.</translation>
    </message>
    <message>
      <source>“{flag}” must be from 1 to {runs} for this project.</source>
      <extracomment>gmdh_desktop/cli/project_commands.py</extracomment>
      <translation>Для цього проєкту «{flag}» має бути від 1 до {runs}.</translation>
    </message>
    <message>
      <source>Column</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Стовпець</translation>
    </message>
    <message>
      <source>Correct a column's kind: {choices}.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Виправити тип стовпця: {choices}.</translation>
    </message>
    <message>
      <source>Empty</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Порожні</translation>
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
      <translation>Мінімум</translation>
    </message>
    <message>
      <source>Reading the file</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Читання файлу</translation>
    </message>
    <message>
      <source>The table to read.</source>
      <extracomment>gmdh_desktop/cli/reading.py</extracomment>
      <translation>Таблиця, яку треба прочитати.</translation>
    </message>
    <message>
      <source>Also print the coefficients with their standard errors, the ANOVA and the tests of the errors.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Вивести також коефіцієнти зі стандартними похибками, дисперсійний аналіз і перевірки залишків.</translation>
    </message>
    <message>
      <source>Save the rounded regression table: LaTeX if the name ends in .tex, otherwise HTML.</source>
      <extracomment>gmdh_desktop/cli/statistics_flags.py</extracomment>
      <translation>Зберегти округлену таблицю регресії: LaTeX, якщо назва закінчується на .tex, інакше HTML.</translation>
    </message>
    <message>
      <source>--base-level needs a category. Add: --kind {column}=category</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Для --base-level потрібна категорія. Додайте: --kind {column}=category</translation>
    </message>
    <message>
      <source>Of the terms on offer, leave out these.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Вилучити ці доданки із запропонованих для відбору.</translation>
    </message>
    <message>
      <source>Of the terms on offer, use only these, such as water cement water^2.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Із запропонованих для відбору доданків використати лише ці, наприклад water cement water^2.</translation>
    </message>
    <message>
      <source>The value of a category that the others are compared with.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>Значення категорії, з яким порівнюються інші.</translation>
    </message>
    <message>
      <source>{flag}: {unknown} is not on offer. Add a flag such as --squares, or choose from: {names}.</source>
      <extracomment>gmdh_desktop/cli/term_flags.py</extracomment>
      <translation>{flag}: {unknown} немає серед доданків для відбору. Додайте параметр, наприклад --squares, або виберіть із: {names}.</translation>
    </message>
    <message>
      <source>It is read-only or open in another program. Close it there, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Він доступний лише для читання або відкритий в іншій програмі. Закрийте його там або збережіть деінде.</translation>
    </message>
    <message>
      <source>It is the file that the data came from. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Із цього файлу взято дані. Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>Its folder does not exist. Save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Такої папки немає. Збережіть деінде.</translation>
    </message>
    <message>
      <source>That is the name of a folder. Choose another name.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Таку назву має папка. Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space, or save elsewhere.</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Диск заповнено. Звільніть місце або збережіть деінде.</translation>
    </message>
    <message>
      <source>“{name}” was not saved. {cause}</source>
      <extracomment>gmdh_desktop/common/atomic_write.py</extracomment>
      <translation>Файл «{name}» не збережено. {cause}</translation>
    </message>
    <message>
      <source>Apr</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>квіт.</translation>
    </message>
    <message>
      <source>Aug</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>серп.</translation>
    </message>
    <message>
      <source>Dec</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>груд.</translation>
    </message>
    <message>
      <source>Feb</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>лют.</translation>
    </message>
    <message>
      <source>Jan</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>січ.</translation>
    </message>
    <message>
      <source>Jul</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>лип.</translation>
    </message>
    <message>
      <source>Jun</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>черв.</translation>
    </message>
    <message>
      <source>Mar</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>бер.</translation>
    </message>
    <message>
      <source>May</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>трав.</translation>
    </message>
    <message>
      <source>Nov</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>лист.</translation>
    </message>
    <message>
      <source>Oct</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>жовт.</translation>
    </message>
    <message>
      <source>Q{quarter} {year:d}</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>{quarter} кв. {year:d}</translation>
    </message>
    <message>
      <source>Sep</source>
      <extracomment>gmdh_desktop/common/date_labels.py</extracomment>
      <translation>вер.</translation>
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
      <translation>скориг. R²</translation>
    </message>
    <message>
      <source>adjusted_r2</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>скориг. R²</translation>
    </message>
    <message>
      <source>beta</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>бета</translation>
    </message>
    <message>
      <source>candidates</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>кандидатів</translation>
    </message>
    <message>
      <source>chance</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>імовірність</translation>
    </message>
    <message>
      <source>chosen</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>вибрано</translation>
    </message>
    <message>
      <source>coefficient</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>коефіцієнт</translation>
    </message>
    <message>
      <source>column</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>стовпець</translation>
    </message>
    <message>
      <source>criterion</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>критерій</translation>
    </message>
    <message>
      <source>criterion_name</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>назва критерію</translation>
    </message>
    <message>
      <source>cv</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>похибка крос-валідації</translation>
    </message>
    <message>
      <source>cv_se</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ст. похибка крос-валідації</translation>
    </message>
    <message>
      <source>equation</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>рівняння</translation>
    </message>
    <message>
      <source>likelihood_aic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>AIC, як у R</translation>
    </message>
    <message>
      <source>likelihood_bic</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>BIC, як у R</translation>
    </message>
    <message>
      <source>lower</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>нижня межа</translation>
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
      <translation>p-значення</translation>
    </message>
    <message>
      <source>place</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>місце</translation>
    </message>
    <message>
      <source>prediction</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>прогноз</translation>
    </message>
    <message>
      <source>remarks</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>примітки</translation>
    </message>
    <message>
      <source>rows_used</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>використано рядків</translation>
    </message>
    <message>
      <source>run</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>розрахунок</translation>
    </message>
    <message>
      <source>selection_row</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>ряд селекції</translation>
    </message>
    <message>
      <source>standard_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>стандартна похибка</translation>
    </message>
    <message>
      <source>target</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>цільовий стовпець</translation>
    </message>
    <message>
      <source>term</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>доданок</translation>
    </message>
    <message>
      <source>unseen_error</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>похибка на нових рядках</translation>
    </message>
    <message>
      <source>upper</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>верхня межа</translation>
    </message>
    <message>
      <source>votes</source>
      <extracomment>gmdh_desktop/common/headings.py</extracomment>
      <translation>голоси за</translation>
    </message>
    <message>
      <source>A column, such as the product. Each of its values is forecast, and so is their total.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Стовпець, наприклад товар. Прогноз будується для кожного його значення та для підсумку.</translation>
    </message>
    <message>
      <source>A series for each</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Окремі ряди за стовпцем</translation>
    </message>
    <message>
      <source>Add them up</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Підсумувати</translation>
    </message>
    <message>
      <source>Add up or average the rows of each period. Automatic follows the dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Рядки кожного періоду підсумовуються або усереднюються. «Авто» визначає період за датами.</translation>
    </message>
    <message>
      <source>As it is</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Без змін</translation>
    </message>
    <message>
      <source>Average them</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Усереднити</translation>
    </message>
    <message>
      <source>Band level, %</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Рівень інтервалу, %</translation>
    </message>
    <message>
      <source>Date column</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Стовпець дат</translation>
    </message>
    <message>
      <source>Day</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>День</translation>
    </message>
    <message>
      <source>Differences</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Різниці</translation>
    </message>
    <message>
      <source>Holidays of</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Свята країни</translation>
    </message>
    <message>
      <source>Hour</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Година</translation>
    </message>
    <message>
      <source>How many earlier values to offer as terms. The Automatic method uses it for drivers only.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Скільки попередніх значень запропонувати як доданки. Метод «Авто» враховує це лише для зовнішніх факторів.</translation>
    </message>
    <message>
      <source>How many periods to forecast. By default, one full season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>На скільки періодів прогнозувати. Типово — на один повний сезон.</translation>
    </message>
    <message>
      <source>How often the true value should lie inside the band.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Як часто справжнє значення має потрапляти в інтервал.</translation>
    </message>
    <message>
      <source>Keep the last</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Узяти останній</translation>
    </message>
    <message>
      <source>Lags</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Лаги</translation>
    </message>
    <message>
      <source>Last periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Останні періоди</translation>
    </message>
    <message>
      <source>Logarithms</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Логарифми</translation>
    </message>
    <message>
      <source>Logarithms suit a positive series whose swings grow with its level.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Логарифми підходять для додатного ряду, коливання якого зростають разом із рівнем.</translation>
    </message>
    <message>
      <source>Model the change instead of the value. The Automatic method needs none.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Моделювати зміну, а не саме значення. Метод «Авто» цього не потребує.</translation>
    </message>
    <message>
      <source>Month</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Місяць</translation>
    </message>
    <message>
      <source>Period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Період</translation>
    </message>
    <message>
      <source>Periods ahead</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Горизонт прогнозу</translation>
    </message>
    <message>
      <source>Quarter</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Квартал</translation>
    </message>
    <message>
      <source>Real: keep</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Справжні: залишити</translation>
    </message>
    <message>
      <source>Repeated periods</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Повтори періодів</translation>
    </message>
    <message>
      <source>Scale</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Шкала</translation>
    </message>
    <message>
      <source>Season length</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Довжина сезону</translation>
    </message>
    <message>
      <source>Since the last period</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>З минулим періодом</translation>
    </message>
    <message>
      <source>Since the last season</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>З минулим сезоном</translation>
    </message>
    <message>
      <source>The column that dates the rows. By default, the first with dates.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Стовпець із датами рядків. Типово — перший, де є дати.</translation>
    </message>
    <message>
      <source>The country whose public holidays may move the series, as a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Країна, чиї свята можуть впливати на ряд; задається кодом, наприклад DE або TR.</translation>
    </message>
    <message>
      <source>The periods in one cycle, such as 12 for months; 1 if there is no season.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Кількість періодів у циклі, наприклад 12 для місяців; 1, якщо сезонності немає.</translation>
    </message>
    <message>
      <source>The value itself</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Саме значення</translation>
    </message>
    <message>
      <source>Unfinished: leave out</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Не завершені: вилучити</translation>
    </message>
    <message>
      <source>Week</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Тиждень</translation>
    </message>
    <message>
      <source>What to do with several rows in one period. Automatic adds them up for a chosen period or for several series, and otherwise averages rare ones.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Що робити, коли на період припадає кілька рядків. «Авто» підсумовує їх, якщо вибрано період або рядів кілька, а інакше усереднює рідкісні повтори.</translation>
    </message>
    <message>
      <source>Whether zeros at the end, or a last period that looks unfinished, are real values.</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Чи вважати справжніми нулі в кінці або останній період, схожий на незавершений.</translation>
    </message>
    <message>
      <source>Year</source>
      <extracomment>gmdh_desktop/config/forecast.py</extracomment>
      <translation>Рік</translation>
    </message>
    <message>
      <source>A class</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Клас</translation>
    </message>
    <message>
      <source>A number</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Число</translation>
    </message>
    <message>
      <source>Automatic drops rows with empty cells while that costs few rows, and otherwise fills them.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>«Авто» вилучає рядки з порожніми клітинками, якщо таких рядків мало, а інакше заповнює клітинки.</translation>
    </message>
    <message>
      <source>Check each model only on rows later than those it learned from.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Перевіряти кожну модель лише на рядках, пізніших за навчальні.</translation>
    </message>
    <message>
      <source>Classical</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Класичні</translation>
    </message>
    <message>
      <source>Clustered by group</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Кластерні за групами</translation>
    </message>
    <message>
      <source>Drop those rows</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Вилучити ці рядки</translation>
    </message>
    <message>
      <source>Empty cells</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Порожні клітинки</translation>
    </message>
    <message>
      <source>Fill with the median</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Заповнити медіаною</translation>
    </message>
    <message>
      <source>Its future values</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Майбутні значення</translation>
    </message>
    <message>
      <source>Logarithm of the target</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Логарифм цілі</translation>
    </message>
    <message>
      <source>Model the logarithm of a positive target. Suits errors that grow with the value.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Моделювати логарифм додатної цільової величини. Доречно, якщо похибки зростають разом зі значенням.</translation>
    </message>
    <message>
      <source>Offer 1/x for each input that stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору 1/x для кожного фактора, що не змінює знака й не дорівнює нулю.</translation>
    </message>
    <message>
      <source>Offer a/b for each pair where b stays on one side of zero.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору a/b для кожної пари, де b не змінює знака й не дорівнює нулю.</translation>
    </message>
    <message>
      <source>Offer all powers and products up to this degree (the Kolmogorov-Gabor polynomial).</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору всі степені й добутки до цього степеня (поліном Колмогорова — Габора).</translation>
    </message>
    <message>
      <source>Offer the logarithm of each input that is always positive.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору логарифм кожного завжди додатного фактора.</translation>
    </message>
    <message>
      <source>Offer the product of each pair of inputs.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору добуток кожної пари факторів.</translation>
    </message>
    <message>
      <source>Offer the square of each numeric input.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору квадрат кожного числового фактора.</translation>
    </message>
    <message>
      <source>Offer the square root of each input that is never negative.</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Запропонувати для відбору квадратний корінь із кожного невід’ємного фактора.</translation>
    </message>
    <message>
      <source>Polynomial degree</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Степінь полінома</translation>
    </message>
    <message>
      <source>Products</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Добутки</translation>
    </message>
    <message>
      <source>Ratios</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Відношення</translation>
    </message>
    <message>
      <source>Reciprocals</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Обернені (1/x)</translation>
    </message>
    <message>
      <source>Robust (HC3)</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Робастні (HC3)</translation>
    </message>
    <message>
      <source>Rows are in time order</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Рядки впорядковано за часом</translation>
    </message>
    <message>
      <source>Square roots</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Корені</translation>
    </message>
    <message>
      <source>Squares</source>
      <extracomment>gmdh_desktop/config/run.py</extracomment>
      <translation>Квадрати</translation>
    </message>
    <message>
      <source>Concrete strength</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Міцність бетону</translation>
    </message>
    <message>
      <source>Cooling tea</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Чай, що холоне</translation>
    </message>
    <message>
      <source>Find a formula for strength from the mix and its age.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Знайдіть формулу міцності за складом суміші та віком.</translation>
    </message>
    <message>
      <source>Find the best settings from twenty planned trials with two responses.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Знайдіть найкращі умови за планом із двадцяти дослідів із двома відгуками.</translation>
    </message>
    <message>
      <source>Find the law behind forty readings of a thermometer.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Знайдіть закон за сорока показами термометра.</translation>
    </message>
    <message>
      <source>Forecast next year for each product and in total, from a row for each sale.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Прогноз на наступний рік для кожного товару й загалом — із рядків окремих продажів.</translation>
    </message>
    <message>
      <source>Forecast next year’s sales of US drinks wholesalers.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Спрогнозуйте оптовий продаж напоїв у США на наступний рік.</translation>
    </message>
    <message>
      <source>Monthly sales</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Продажі за місяцями</translation>
    </message>
    <message>
      <source>Penguin species</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Види пінгвінів</translation>
    </message>
    <message>
      <source>Reaction experiment</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Експеримент із реакцією</translation>
    </message>
    <message>
      <source>Shop ledger</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Журнал продажів</translation>
    </message>
    <message>
      <source>Tell benign from malignant by measurements of cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Відрізніть доброякісні пухлини від злоякісних за вимірами клітин.</translation>
    </message>
    <message>
      <source>Tell three species apart in a table with categories and empty cells.</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Розрізніть три види за таблицею з категоріями й порожніми клітинками.</translation>
    </message>
    <message>
      <source>Tumour diagnosis</source>
      <extracomment>gmdh_desktop/examples.py</extracomment>
      <translation>Діагностика пухлин</translation>
    </message>
    <message>
      <source>Calculation</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Обчислення</translation>
    </message>
    <message>
      <source>Coefficient</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Коефіцієнт</translation>
    </message>
    <message>
      <source>Constant</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Константа</translation>
    </message>
    <message>
      <source>Contribution</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Внесок</translation>
    </message>
    <message>
      <source>Interval</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Інтервал</translation>
    </message>
    <message>
      <source>Leverage</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Важіль</translation>
    </message>
    <message>
      <source>Member {number}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Учасник {number}</translation>
    </message>
    <message>
      <source>Minus its mean</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Мінус середнє</translation>
    </message>
    <message>
      <source>Number of the chosen class</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Номер вибраного класу</translation>
    </message>
    <message>
      <source>Product</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Добуток</translation>
    </message>
    <message>
      <source>Subtotal</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Проміжний підсумок</translation>
    </message>
    <message>
      <source>Sum</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Сума</translation>
    </message>
    <message>
      <source>Term</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Доданок</translation>
    </message>
    <message>
      <source>Value</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Значення</translation>
    </message>
    <message>
      <source>Weights</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>Ваги</translation>
    </message>
    <message>
      <source>score of {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>бал класу {label}</translation>
    </message>
    <message>
      <source>votes for {label}</source>
      <extracomment>gmdh_desktop/exports/calculation_sheet.py</extracomment>
      <translation>голоси за {label}</translation>
    </message>
    <message>
      <source>95% from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>95%: від</translation>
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
      <translation>Немає допустимого значення</translation>
    </message>
    <message>
      <source>No valid value, so the typical one is used</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Немає допустимого значення, взято типове</translation>
    </message>
    <message>
      <source>Outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Поза діапазоном, на якому навчалася модель</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” shows the calculation term by term.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>На аркуші «{sheet}» показано розрахунок за доданками.</translation>
    </message>
    <message>
      <source>Type the inputs into the yellow cells.</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Введіть значення факторів у жовті клітинки.</translation>
    </message>
    <message>
      <source>Unit</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>Одиниця</translation>
    </message>
    <message>
      <source>undecided</source>
      <extracomment>gmdh_desktop/exports/calculator.py</extracomment>
      <translation>без рішення</translation>
    </message>
    <message>
      <source>(weight)</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>(вага)</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Коефіцієнти</translation>
    </message>
    <message>
      <source>Saving</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Збереження</translation>
    </message>
    <message>
      <source>Selection rows</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Ряди селекції</translation>
    </message>
    <message>
      <source>Std. error</source>
      <extracomment>gmdh_desktop/exports/coefficients.py</extracomment>
      <translation>Ст. похибка</translation>
    </message>
    <message>
      <source>Coefficients or forecast (CSV)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Коефіцієнти або прогноз (CSV)</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Книга Excel</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Звіт (PDF)</translation>
    </message>
    <message>
      <source>Report (web page)</source>
      <extracomment>gmdh_desktop/exports/exporting.py</extracomment>
      <translation>Звіт (вебсторінка)</translation>
    </message>
    <message>
      <source>Forecast of {target}</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>Прогноз: {target}</translation>
    </message>
    <message>
      <source>Plot</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>Графік</translation>
    </message>
    <message>
      <source>forecast</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>прогноз</translation>
    </message>
    <message>
      <source>history</source>
      <extracomment>gmdh_desktop/exports/forecast_workbook.py</extracomment>
      <translation>історія</translation>
    </message>
    <message>
      <source>A model of “{target}”</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>Модель для «{target}»</translation>
    </message>
    <message>
      <source>The first {shown} of {rows} rows are shown.</source>
      <extracomment>gmdh_desktop/exports/html.py</extracomment>
      <translation>Показано перші рядки: {shown} із {rows}.</translation>
    </message>
    <message>
      <source>Data</source>
      <extracomment>gmdh_desktop/exports/predictions.py</extracomment>
      <translation>Дані</translation>
    </message>
    <message>
      <source>CSV table</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>Таблиця CSV</translation>
    </message>
    <message>
      <source>Predictions</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>Прогнози</translation>
    </message>
    <message>
      <source>{name} (in the file)</source>
      <extracomment>gmdh_desktop/exports/scoring.py</extracomment>
      <translation>{name} (у файлі)</translation>
    </message>
    <message>
      <source>Best models</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Найкращі моделі</translation>
    </message>
    <message>
      <source>Best models of every selection row</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Найкращі моделі кожного ряду селекції</translation>
    </message>
    <message>
      <source>Not used in the fit</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Не використано в розрахунку</translation>
    </message>
    <message>
      <source>The table is too large for a worksheet. Save it as CSV.</source>
      <extracomment>gmdh_desktop/exports/xlsx.py</extracomment>
      <translation>Таблиця завелика для аркуша. Збережіть її як CSV.</translation>
    </message>
    <message>
      <source>(empty)</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>(порожньо)</translation>
    </message>
    <message>
      <source>Many periods have several rows, such as {period}. Under “Repeated periods”, choose whether to add them up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>На багато періодів припадає по кілька рядків, наприклад на {period}. У полі «Повтори періодів» виберіть, підсумувати їх чи усереднити.</translation>
    </message>
    <message>
      <source>Periods with several rows kept the last: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>У періодах із кількома рядками взято останній: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were added up: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>У періодах із кількома рядками взято суму: {periods}.</translation>
    </message>
    <message>
      <source>Periods with several rows were averaged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>У періодах із кількома рядками взято середнє: {periods}.</translation>
    </message>
    <message>
      <source>Rows of one period differ in “{column}”. Forecast a series for each of its values, or choose whether to add the rows up or average them.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Рядки одного періоду різняться у стовпці «{column}». Побудуйте окремий ряд для кожного його значення або виберіть, підсумовувати рядки чи усереднювати.</translation>
    </message>
    <message>
      <source>The rows of each period were added up.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Рядки кожного періоду підсумовано.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no rows and count as zero.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>
        <numerusform>{count} період без рядків вважається нулем.</numerusform>
        <numerusform>{count} періоди без рядків вважаються нулями.</numerusform>
        <numerusform>{count} періодів без рядків вважаються нулями.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” cannot name the series. Choose a column, such as the product, with at most {limit} values.</source>
      <extracomment>gmdh_desktop/forecasting/aggregation.py</extracomment>
      <translation>Стовпець «{column}» не може задавати ряди. Виберіть стовпець, наприклад товар, де значень не більше {limit}.</translation>
    </message>
    <message>
      <source>The last value ({period}) looks unfinished and is left out. If it is real, say so under “Last periods”.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>Останнє значення ({period}) схоже на незавершене, тому його вилучено. Якщо воно справжнє, вкажіть це в полі «Останні періоди».</translation>
    </message>
    <message>
      <source>The values are zero from {period} on. Under “Last periods”, choose whether they are real or still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>У кінці ряду стоять нулі (початок: {period}). У полі «Останні періоди» виберіть, чи вони справжні, чи ці періоди ще не настали.</translation>
    </message>
    <message numerus="yes">
      <source>The {count} zeros from {period} on are taken as periods still to come.</source>
      <extracomment>gmdh_desktop/forecasting/endings.py</extracomment>
      <translation>
        <numerusform>{count} нуль у кінці (початок: {period}) віднесено до майбутніх періодів.</numerusform>
        <numerusform>{count} нулі в кінці (початок: {period}) віднесено до майбутніх періодів.</numerusform>
        <numerusform>{count} нулів у кінці (початок: {period}) віднесено до майбутніх періодів.</numerusform>
      </translation>
    </message>
    <message>
      <source>Friday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>п’ятниця</translation>
    </message>
    <message>
      <source>Monday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>понеділок</translation>
    </message>
    <message>
      <source>Saturday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>субота</translation>
    </message>
    <message>
      <source>Sunday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>неділя</translation>
    </message>
    <message>
      <source>Thursday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>четвер</translation>
    </message>
    <message>
      <source>Tuesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>вівторок</translation>
    </message>
    <message>
      <source>Wednesday</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>середа</translation>
    </message>
    <message>
      <source>daily</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щодня</translation>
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
        <numerusform>раз на {count} день</numerusform>
        <numerusform>раз на {count} дні</numerusform>
        <numerusform>раз на {count} днів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз на {count} годину</numerusform>
        <numerusform>раз на {count} години</numerusform>
        <numerusform>раз на {count} годин</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} minutes</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз на {count} хвилину</numerusform>
        <numerusform>раз на {count} хвилини</numerusform>
        <numerusform>раз на {count} хвилин</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} months</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз на {count} місяць</numerusform>
        <numerusform>раз на {count} місяці</numerusform>
        <numerusform>раз на {count} місяців</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>every {count} seconds</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>
        <numerusform>раз на {count} секунду</numerusform>
        <numerusform>раз на {count} секунди</numerusform>
        <numerusform>раз на {count} секунд</numerusform>
      </translation>
    </message>
    <message>
      <source>extra weekdays</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>надлишок буднів</translation>
    </message>
    <message>
      <source>hourly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щогодини</translation>
    </message>
    <message>
      <source>leap day</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>високосний день</translation>
    </message>
    <message>
      <source>month</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>місяць</translation>
    </message>
    <message>
      <source>monthly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щомісяця</translation>
    </message>
    <message>
      <source>numbered periods</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>нумеровані періоди</translation>
    </message>
    <message>
      <source>quarter</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>квартал</translation>
    </message>
    <message>
      <source>quarterly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щокварталу</translation>
    </message>
    <message>
      <source>time</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>час</translation>
    </message>
    <message>
      <source>weekly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щотижня</translation>
    </message>
    <message>
      <source>working days</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>у робочі дні</translation>
    </message>
    <message>
      <source>yearly</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>щороку</translation>
    </message>
    <message>
      <source>{frequency} in working hours</source>
      <extracomment>gmdh_desktop/forecasting/frequencies.py</extracomment>
      <translation>{frequency} в робочий час</translation>
    </message>
    <message>
      <source>Discontinued</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Припинився</translation>
    </message>
    <message>
      <source>Forecasting each series</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Прогноз кожного ряду</translation>
    </message>
    <message>
      <source>No model fits: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Немає моделі: частка підсумку</translation>
    </message>
    <message>
      <source>Often zero</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Часто нуль</translation>
    </message>
    <message>
      <source>Run stopped: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Розрахунок зупинено: частка підсумку</translation>
    </message>
    <message>
      <source>Short history: a share of the total</source>
      <extracomment>gmdh_desktop/forecasting/groups.py</extracomment>
      <translation>Мало історії: частка підсумку</translation>
    </message>
    <message>
      <source>Holidays need a column of dates.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>Для свят потрібен стовпець дат.</translation>
    </message>
    <message>
      <source>There are no holidays for “{country}”. Give a code such as DE or TR.</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>Для «{country}» немає списку свят. Укажіть код, наприклад DE або TR.</translation>
    </message>
    <message>
      <source>eve of a holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>переддень свята</translation>
    </message>
    <message>
      <source>public holiday</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>свято</translation>
    </message>
    <message>
      <source>public holidays</source>
      <extracomment>gmdh_desktop/forecasting/holiday_effects.py</extracomment>
      <translation>святкові дні</translation>
    </message>
    <message>
      <source>The total is modelled and tested on today’s series: stopped ones are left out, and new ones are extended back.</source>
      <extracomment>gmdh_desktop/forecasting/like_for_like.py</extracomment>
      <translation>Підсумок моделюється й перевіряється за нинішніми рядами: припинені вилучено, а нові продовжено в минуле.</translation>
    </message>
    <message>
      <source>A forecast takes at most {limit} drivers, counting each value of a category. Choose fewer.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Зовнішніх факторів у прогнозі може бути щонайбільше {limit}, враховуючи кожне значення категорії. Виберіть менше.</translation>
    </message>
    <message>
      <source>Left out, as it is constant or over half empty: “{column}”.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Стовпець «{column}» вилучено: він сталий або порожній більш як наполовину.</translation>
    </message>
    <message>
      <source>“{column}” holds dates or labels, so it cannot be a driver.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Стовпець «{column}» містить дати або мітки й не може бути зовнішнім фактором.</translation>
    </message>
    <message>
      <source>“{column}” lacks future values, so only its lags are used, and it is taken to go on as before.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>Стовпець «{column}» не має майбутніх значень, тому взято лише його лаги й припущено, що він поводитиметься, як і досі.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” needs {count} future numbers. Give them all, or add rows to the table.</source>
      <extracomment>gmdh_desktop/forecasting/regressors.py</extracomment>
      <translation>
        <numerusform>Для стовпця «{column}» потрібно {count} майбутнє значення. Задайте всі або додайте рядки до таблиці.</numerusform>
        <numerusform>Для стовпця «{column}» потрібно {count} майбутні значення. Задайте всі або додайте рядки до таблиці.</numerusform>
        <numerusform>Для стовпця «{column}» потрібно {count} майбутніх значень. Задайте всі або додайте рядки до таблиці.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” seems to date the rows, but their order is not clear from it. Correct its dates, or choose the date column; choose none if the oldest row is first.</source>
      <extracomment>gmdh_desktop/forecasting/row_order.py</extracomment>
      <translation>Схоже, стовпець «{column}» задає час, але порядок рядків за ним незрозумілий. Виправте дати або виберіть стовпець дат; якщо перший рядок найдавніший, виберіть «Немає».</translation>
    </message>
    <message>
      <source>The last value is far out of line. Check it, or leave its row out.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Останнє значення різко вирізняється. Перевірте його або вилучіть рядок.</translation>
    </message>
    <message>
      <source>The periods run across the columns, and each row is a series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Періоди йдуть за стовпцями, а кожен рядок — окремий ряд.</translation>
    </message>
    <message>
      <source>The years and their periods were joined into one series.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Роки та їхні періоди об’єднано в один ряд.</translation>
    </message>
    <message>
      <source>These periods are far out of line, and the model skips them. Check their values: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Ці періоди різко вирізняються, і модель їх пропускає. Перевірте їхні значення: {periods}.</translation>
    </message>
    <message numerus="yes">
      <source>{count} periods have no value and are bridged: {periods}.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>
        <numerusform>Для {count} періоду немає значення, прогалини заповнено: {periods}.</numerusform>
        <numerusform>Для {count} періодів немає значення, прогалини заповнено: {periods}.</numerusform>
        <numerusform>Для {count} періодів немає значення, прогалини заповнено: {periods}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” does not hold numbers. Choose another series to forecast.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>Стовпець «{column}» не числовий. Виберіть для прогнозу інший ряд.</translation>
    </message>
    <message>
      <source>“{column}” is not always positive, so it has no logarithm. Change the scale.</source>
      <extracomment>gmdh_desktop/forecasting/series.py</extracomment>
      <translation>У стовпці «{column}» не всі значення додатні, тому логарифмувати його не можна. Змініть шкалу.</translation>
    </message>
    <message>
      <source>place in the season</source>
      <extracomment>gmdh_desktop/forecasting/term_names.py</extracomment>
      <translation>місце в сезоні</translation>
    </message>
    <message>
      <source>Periods and separate series need a column of dates. Choose one.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Для періодів і окремих рядів потрібен стовпець дат. Виберіть його.</translation>
    </message>
    <message>
      <source>The dates are made from these columns: {names}.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Дати складено зі стовпців: {names}.</translation>
    </message>
    <message>
      <source>The history is long, so only the part from {date} is used.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Історія довга, тому взято лише її частину починаючи з {date}.</translation>
    </message>
    <message>
      <source>The rows are {frequency}, so they cannot be split into shorter periods.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Частота рядків — {frequency}, тому їх не можна розбити на коротші періоди.</translation>
    </message>
    <message>
      <source>The rows come at irregular times, several in a day. Choose the period to add them up by.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Рядки йдуть нерегулярно, по кілька на день. Виберіть період, за який їх підсумовувати.</translation>
    </message>
    <message>
      <source>The rows were put in time order.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Рядки впорядковано за часом.</translation>
    </message>
    <message>
      <source>The values before {date} are left out, as a long break follows them.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Значення до {date} вилучено, бо після них є довга перерва.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows have no date and are left out.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>Вилучено {count} рядок без дати.</numerusform>
        <numerusform>Вилучено {count} рядки без дати.</numerusform>
        <numerusform>Вилучено {count} рядків без дати.</numerusform>
      </translation>
    </message>
    <message>
      <source>{date} comes long after the other dates. Correct it or leave out its row.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Дата {date} набагато пізніша за решту. Виправте її або вилучіть цей рядок.</translation>
    </message>
    <message>
      <source>{period} is left out, as the rows cover only a part of it.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Період {period} вилучено: рядки охоплюють лише його частину.</translation>
    </message>
    <message>
      <source>“{column}” cannot date the rows. Choose a column of dates or numbers.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>Стовпець «{column}» не може задавати дати рядків. Виберіть стовпець із датами або числами.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has values for only {count} periods, and a forecast needs {needed}. Add rows.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>
        <numerusform>У стовпці «{column}» є значення лише за {count} період, а для прогнозу потрібно {needed}. Додайте рядки.</numerusform>
        <numerusform>У стовпці «{column}» є значення лише за {count} періоди, а для прогнозу потрібно {needed}. Додайте рядки.</numerusform>
        <numerusform>У стовпці «{column}» є значення лише за {count} періодів, а для прогнозу потрібно {needed}. Додайте рядки.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” keeps no steady rhythm, so each row counts as one period.</source>
      <extracomment>gmdh_desktop/forecasting/time_index.py</extracomment>
      <translation>У стовпці «{column}» немає сталого кроку, тому кожен рядок вважається одним періодом.</translation>
    </message>
    <message>
      <source>period</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>період</translation>
    </message>
    <message>
      <source>value</source>
      <extracomment>gmdh_desktop/forecasting/wide_tables.py</extracomment>
      <translation>значення</translation>
    </message>
    <message>
      <source>A condition in square brackets counts as 1 if true and 0 if not.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Умова у квадратних дужках дорівнює 1, якщо вона виконується, і 0, якщо ні.</translation>
    </message>
    <message>
      <source>Each term is held within the range that it had in the history.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Кожен доданок обмежено діапазоном його минулих значень.</translation>
    </message>
    <message>
      <source>Extra weekdays are a month’s Mondays to Fridays less 5/7 of its days.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Надлишок буднів — кількість днів місяця з понеділка до п’ятниці мінус 5/7 усіх його днів.</translation>
    </message>
    <message>
      <source>The forecast is the formula’s value times {factor}, because logarithms alone run below the mean.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>Прогноз дорівнює значенню формули, помноженому на {factor}: без цього логарифми занижують середнє.</translation>
    </message>
    <message>
      <source>[t-1] marks a value one period earlier, [t-2] two, and so on.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>[t-1] — значення на один період раніше, [t-2] — на два і так далі.</translation>
    </message>
    <message>
      <source>h counts the periods ahead, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>h — кількість періодів уперед; для {period} h = 1.</translation>
    </message>
    <message>
      <source>t counts the periods, and is 1 for {period}.</source>
      <extracomment>gmdh_desktop/formulas/forecast.py</extracomment>
      <translation>t — номер періоду; для {period} t = 1.</translation>
    </message>
    <message>
      <source>A forecast's formula can be copied only as text.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Формулу прогнозу можна скопіювати лише як текст.</translation>
    </message>
    <message>
      <source>A vote has no single formula. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Голосування не має єдиної формули. Експортуйте книгу з калькулятором.</translation>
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
      <translation>Формула для електронної таблиці</translation>
    </message>
    <message>
      <source>Text</source>
      <extracomment>gmdh_desktop/formulas/forms.py</extracomment>
      <translation>Текст</translation>
    </message>
    <message>
      <source>A spreadsheet formula cannot read “{column}” as the app did. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Формула в електронній таблиці не зможе прочитати «{column}» так само, як програма. Експортуйте книгу з калькулятором.</translation>
    </message>
    <message>
      <source>Paste the formula into cell {cell} of your sheet, then fill down.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Вставте формулу в клітинку {cell} свого аркуша і протягніть униз.</translation>
    </message>
    <message>
      <source>This formula is too long for a cell. Export the workbook instead.</source>
      <extracomment>gmdh_desktop/formulas/source_sheet.py</extracomment>
      <translation>Ця формула задовга для клітинки. Експортуйте книгу з калькулятором.</translation>
    </message>
    <message>
      <source>chance of {label}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>імовірність {label}</translation>
    </message>
    <message>
      <source>part {number}</source>
      <extracomment>gmdh_desktop/formulas/spreadsheet.py</extracomment>
      <translation>частина {number}</translation>
    </message>
    <message>
      <source>A result below 0 counts as 0.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Результат, менший за 0, вважається рівним 0.</translation>
    </message>
    <message>
      <source>Base level, which the other values are compared with: {levels}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Базовий рівень, з яким порівнюються інші значення: {levels}.</translation>
    </message>
    <message>
      <source>Here {name} = {expression}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Тут {name} = {expression}.</translation>
    </message>
    <message>
      <source>The chance of {label} is 1/(1 + exp(-score)). The answer is {label} if that is over {cutoff}, and otherwise {other}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Імовірність класу {label} дорівнює 1/(1 + exp(-бал)). Якщо вона більша за {cutoff}, відповідь — {label}, інакше — {other}.</translation>
    </message>
    <message>
      <source>The highest score wins. Each class's chance is in proportion to exp(score).</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Перемагає найвищий бал. Імовірність кожного класу пропорційна до exp(бал).</translation>
    </message>
    <message>
      <source>Units: {names}.</source>
      <extracomment>gmdh_desktop/formulas/text.py</extracomment>
      <translation>Одиниці: {names}.</translation>
    </message>
    <message>
      <source>In “{text}”: {problem}</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>У «{text}»: {problem}</translation>
    </message>
    <message>
      <source>“{text}” is not a comparison, such as strength &gt;= 40.</source>
      <extracomment>gmdh_desktop/optimization/binding.py</extracomment>
      <translation>«{text}» — не порівняння на зразок міцність &gt;= 40.</translation>
    </message>
    <message>
      <source>Choose one goal: maximise, minimise or hit a value.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Виберіть одну мету: максимум, мінімум або задане значення.</translation>
    </message>
    <message>
      <source>The value to hit must be a number.</source>
      <extracomment>gmdh_desktop/optimization/goal.py</extracomment>
      <translation>Задане значення має бути числом.</translation>
    </message>
    <message>
      <source>Fit a model of a number or a class first. A forecast has no settings.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Спочатку побудуйте модель числа або класу. Прогноз ряду не має керованих факторів.</translation>
    </message>
    <message>
      <source>For “{target}”, {flag}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Для «{target}» {flag}.</translation>
    </message>
    <message>
      <source>No setting meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Жодні значення факторів не дають: {constraints}.</translation>
    </message>
    <message>
      <source>No setting reaches {value}. This one is the closest.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Значення {value} недосяжне. Ці умови найближчі до нього.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Жодні значення факторів в області даних не дають: {constraints}.</translation>
    </message>
    <message>
      <source>The model of “{target}” does not predict unseen rows, so this setting is not reliable.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Модель для «{target}» не прогнозує нових рядків, тому ці умови ненадійні.</translation>
    </message>
    <message>
      <source>This setting is at the edge of the data. New trials beyond it may do better.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Ці умови лежать на межі даних. Нові досліди за нею можуть дати кращий результат.</translation>
    </message>
    <message>
      <source>This setting is unlike any that was tried, so its predictions may be far off.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>Ці умови не схожі на жоден дослід, тому прогноз може сильно помилятися.</translation>
    </message>
    <message>
      <source>{problem} The closest one fails: {constraints}.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>{problem} У найближчій точці не виконується: {constraints}.</translation>
    </message>
    <message>
      <source>“{text}” has no value at any allowed setting.</source>
      <extracomment>gmdh_desktop/optimization/optimum.py</extracomment>
      <translation>«{text}» не визначено за жодних допустимих умов.</translation>
    </message>
    <message>
      <source>No setting within the data meets: {constraints}. “{column}” was tried from {low} to {high}.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>Жодні значення факторів в області даних не дають: {constraints}. «{column}» випробувано від {low} до {high}.</translation>
    </message>
    <message>
      <source>“{text}” depends on no input, so no setting is best.</source>
      <extracomment>gmdh_desktop/optimization/problem.py</extracomment>
      <translation>«{text}» не залежить від факторів, тому найкращих умов немає.</translation>
    </message>
    <message>
      <source>The models of {names} use each other as inputs. Fit them again without the other responses.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>Моделі для {names} використовують одна одну як фактори. Побудуйте їх заново без інших відгуків.</translation>
    </message>
    <message>
      <source>“{target}” has no interval, as its error on unseen rows is not measured yet.</source>
      <extracomment>gmdh_desktop/optimization/responses.py</extracomment>
      <translation>«{target}» не має інтервалу: похибку на нових рядках ще не виміряно.</translation>
    </message>
    <message>
      <source>A filter needs a comparison, such as age &gt;= 28.</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>У фільтрі потрібне порівняння, наприклад age &gt;= 28.</translation>
    </message>
    <message>
      <source>Compare “{column}” with a date in quotes, such as "2024-01-31".</source>
      <extracomment>gmdh_desktop/preprocessing/column_expressions.py</extracomment>
      <translation>Порівнюйте «{column}» з датою в лапках, наприклад "2024-01-31".</translation>
    </message>
    <message>
      <source>“{text}” does not fit “{column}”, which is a {kind} column.</source>
      <extracomment>gmdh_desktop/preprocessing/corrections.py</extracomment>
      <translation>«{text}» не підходить для стовпця «{column}»: його тип — {kind}.</translation>
    </message>
    <message>
      <source>No row meets this condition.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Жоден рядок не відповідає цій умові.</translation>
    </message>
    <message>
      <source>Rows kept: {kept} of {rows}, where {condition}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Залишено рядків: {kept} з {rows}, де {condition}</translation>
    </message>
    <message>
      <source>The new column needs a name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Новому стовпцю потрібна назва.</translation>
    </message>
    <message>
      <source>There is already a column “{column}”. Choose another name.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Стовпець «{column}» уже є. Виберіть іншу назву.</translation>
    </message>
    <message>
      <source>This has no value in any row.</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>Вираз не визначено в жодному рядку.</translation>
    </message>
    <message>
      <source>{expression}: {problem}</source>
      <extracomment>gmdh_desktop/preprocessing/editing.py</extracomment>
      <translation>{expression}: {problem}</translation>
    </message>
    <message>
      <source>That makes over {limit} terms. Choose fewer inputs or kinds of term.</source>
      <extracomment>gmdh_desktop/preprocessing/expansion.py</extracomment>
      <translation>Доданків виходить понад {limit}. Виберіть менше факторів або видів доданків.</translation>
    </message>
    <message>
      <source>The model needs “{column}” in {needed}, but here it is in {found}. Convert the column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Моделі потрібен стовпець «{column}» в одиницях {needed}, а тут він у {found}. Перерахуйте стовпець.</translation>
    </message>
    <message>
      <source>The model needs “{column}” to be a {needed} column, but here it is a {found} column.</source>
      <extracomment>gmdh_desktop/preprocessing/features.py</extracomment>
      <translation>Моделі потрібен стовпець «{column}» типу «{needed}», а тут його тип — «{found}».</translation>
    </message>
    <message>
      <source>{names} alone gives “{target}” almost exactly. If it is worked out from the target, or is not known in advance, leave it out.</source>
      <extracomment>gmdh_desktop/preprocessing/leakage.py</extracomment>
      <translation>Уже за {names} можна майже точно отримати «{target}». Якщо ці дані обчислено з цільової величини або вони невідомі наперед, вилучіть їх.</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}, is far out of line. Check it, or leave the row out.</source>
      <extracomment>gmdh_desktop/preprocessing/outlying_cells.py</extracomment>
      <translation>{value:.10g} у стовпці «{column}», рядок {row:d}, різко вирізняється. Перевірте значення або вилучіть рядок.</translation>
    </message>
    <message>
      <source>The model needs columns that this table lacks: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/preprocessor.py</extracomment>
      <translation>Моделі потрібні стовпці, яких немає в цій таблиці: {names}.</translation>
    </message>
    <message>
      <source>An empty cell means “no” in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Порожня клітинка означає «ні» у стовпцях: {names}.</translation>
    </message>
    <message>
      <source>Dates are used only if chosen as inputs: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Дати використовуються, лише якщо вибрати їх як фактори: {names}.</translation>
    </message>
    <message>
      <source>Empty cells in {names} leave too few rows. Fill them or drop those inputs.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Через порожні клітинки у стовпцях {names} лишається замало рядків. Заповніть їх або вилучіть ці фактори.</translation>
    </message>
    <message>
      <source>Left out as identifiers or free text: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Вилучено як ідентифікатори або довільний текст: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are calculated from the target: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Вилучено, бо обчислено з цільової величини: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they are mostly empty: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Вилучено здебільшого порожні стовпці: {names}.</translation>
    </message>
    <message>
      <source>No input can be used: {names} hold free text or are mostly empty. Choose others or correct their kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Немає придатних факторів: стовпці {names} містять довільний текст або здебільшого порожні. Виберіть інші або виправте їхній тип.</translation>
    </message>
    <message>
      <source>The formula cannot use the target “{column}” itself.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>У формулі не можна використовувати сам цільовий стовпець «{column}».</translation>
    </message>
    <message>
      <source>Your own formula predicts a number. Choose that task.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Власна формула прогнозує число. Виберіть цю задачу.</translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells are filled with their column's median, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} порожню клітинку заповнено медіаною стовпця: {names}.</numerusform>
        <numerusform>{count} порожні клітинки заповнено медіаною стовпця: {names}.</numerusform>
        <numerusform>{count} порожніх клітинок заповнено медіаною стовпця: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells count as a value of their own, in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} порожня клітинка вважається окремим значенням у стовпцях: {names}.</numerusform>
        <numerusform>{count} порожні клітинки вважаються окремим значенням у стовпцях: {names}.</numerusform>
        <numerusform>{count} порожніх клітинок вважаються окремим значенням у стовпцях: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” cannot be calculated there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>{count} рядок вилучено: у ньому не можна обчислити «{column}».</numerusform>
        <numerusform>{count} рядки вилучено: у них не можна обчислити «{column}».</numerusform>
        <numerusform>{count} рядків вилучено: у них не можна обчислити «{column}».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are dropped because “{column}” is empty there.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>Вилучено {count} рядок без значення у стовпці «{column}».</numerusform>
        <numerusform>Вилучено {count} рядки без значення у стовпці «{column}».</numerusform>
        <numerusform>Вилучено {count} рядків без значення у стовпці «{column}».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows of {rows} are dropped for empty cells in: {names}.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>
        <numerusform>Вилучено {count} рядок із {rows} через порожні клітинки у стовпцях: {names}.</numerusform>
        <numerusform>Вилучено {count} рядки із {rows} через порожні клітинки у стовпцях: {names}.</numerusform>
        <numerusform>Вилучено {count} рядків із {rows} через порожні клітинки у стовпцях: {names}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{column}” holds dates, identifiers or free text, which cannot be predicted. Choose another target or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Стовпець «{column}» містить дати, ідентифікатори або довільний текст, а їх прогнозувати не можна. Виберіть інший цільовий стовпець або виправте тип.</translation>
    </message>
    <message>
      <source>“{column}” holds words. Predict it as a class or correct its kind.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>Стовпець «{column}» містить слова. Прогнозуйте його як клас або виправте тип.</translation>
    </message>
    <message>
      <source>“{column}” is zero or negative in places. Untick “Logarithm of the target”.</source>
      <extracomment>gmdh_desktop/preprocessing/row_selection.py</extracomment>
      <translation>У стовпці «{column}» є нулі або від’ємні значення. Вимкніть «Логарифм цілі».</translation>
    </message>
    <message>
      <source>A value beyond its range counts as the nearest end: {ranges}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Значення поза своїм діапазоном замінюється найближчою межею: {ranges}.</translation>
    </message>
    <message>
      <source>An empty {column} counts as {value}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Порожнє значення {column} замінюється на {value}.</translation>
    </message>
    <message>
      <source>The difference of two dates is in days.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>Різницю двох дат подано в днях.</translation>
    </message>
    <message>
      <source>{column} from {low} to {high}</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{column} від {low} до {high}</translation>
    </message>
    <message>
      <source>{marked} is {column} held between {low} and {high}.</source>
      <extracomment>gmdh_desktop/printers/text.py</extracomment>
      <translation>{marked} — це {column} з обмеженням від {low} до {high}.</translation>
    </message>
    <message>
      <source>“{name}” is damaged or is not a GMDH Desktop project. Try another copy.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>Файл «{name}» пошкоджений або не є проєктом GMDH Desktop. Спробуйте іншу копію.</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer GMDH Desktop ({version}). Update the app to open it.</source>
      <extracomment>gmdh_desktop/projects/archive.py</extracomment>
      <translation>Файл «{name}» збережено в новішій версії GMDH Desktop ({version}). Щоб відкрити його, оновіть програму.</translation>
    </message>
    <message>
      <source>Opening the project</source>
      <extracomment>gmdh_desktop/projects/decoding.py</extracomment>
      <translation>Відкриття проєкту</translation>
    </message>
    <message>
      <source>Best so far: {formula}</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Поки найкраща: {formula}</translation>
    </message>
    <message>
      <source>Chosen model</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Вибрана модель</translation>
    </message>
    <message>
      <source>Complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Складність</translation>
    </message>
    <message>
      <source>Error</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Похибка</translation>
    </message>
    <message>
      <source>Error against complexity</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Похибка і складність</translation>
    </message>
    <message>
      <source>The best formula of each length</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Найкраща формула кожної довжини</translation>
    </message>
    <message>
      <source>The count of inputs, numbers, operators and functions in the formula.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Скільки у формулі факторів, чисел, знаків дій і функцій.</translation>
    </message>
    <message>
      <source>The search's own estimate of the typical error (RMSE). It ranks the formulas.</source>
      <extracomment>gmdh_desktop/reports/alternatives.py</extracomment>
      <translation>Оцінка типової похибки (RMSE), зроблена самим пошуком. За нею впорядковано формули.</translation>
    </message>
    <message>
      <source>Data and settings</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Дані й налаштування</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Результат</translation>
    </message>
    <message>
      <source>Search</source>
      <extracomment>gmdh_desktop/reports/base.py</extracomment>
      <translation>Пошук</translation>
    </message>
    <message>
      <source>(the constant alone)</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>(лише константа)</translation>
    </message>
    <message>
      <source>1 is the best model of its selection row.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>1 — найкраща модель свого ряду селекції.</translation>
    </message>
    <message>
      <source>Added</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Додано</translation>
    </message>
    <message>
      <source>Compared with the best model of this selection row, or of the row before.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Порівняно з найкращою моделлю цього або попереднього ряду селекції.</translation>
    </message>
    <message>
      <source>Criterion</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Критерій</translation>
    </message>
    <message>
      <source>Dropped</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Вилучено</translation>
    </message>
    <message>
      <source>In the best model</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>У найкращій моделі</translation>
    </message>
    <message>
      <source>Map of terms</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Карта доданків</translation>
    </message>
    <message>
      <source>Only the commonest terms and the sizes near the chosen one are shown.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Показано лише найчастіші доданки й розміри, близькі до вибраного.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Місце</translation>
    </message>
    <message>
      <source>The best model so far uses: {terms}.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>Поки найкраща модель використовує: {terms}.</translation>
    </message>
    <message>
      <source>{criterion}. It chose the model, and is not its accuracy.</source>
      <extracomment>gmdh_desktop/reports/candidates.py</extracomment>
      <translation>{criterion}. За цією величиною вибрано модель, але це не її точність.</translation>
    </message>
    <message>
      <source>Actual class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Справжній клас</translation>
    </message>
    <message>
      <source>Area {area:.3f}</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Площа {area:.3f}</translation>
    </message>
    <message>
      <source>Class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Клас</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Матриця помилок</translation>
    </message>
    <message>
      <source>Cut-off</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Поріг</translation>
    </message>
    <message>
      <source>Each class</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>За класами</translation>
    </message>
    <message>
      <source>Each column is a predicted class.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Кожен стовпець — клас за прогнозом.</translation>
    </message>
    <message>
      <source>False alarms, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Хибні тривоги, %</translation>
    </message>
    <message>
      <source>Found (recall), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Повнота (знайдено), %</translation>
    </message>
    <message>
      <source>Found, %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Знайдено, %</translation>
    </message>
    <message>
      <source>Guessing</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Навмання</translation>
    </message>
    <message>
      <source>Misses: {misses} of {cases} “{label}”. False alarms: {alarms} of {others} “{other}”.</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Пропуски: {misses} із {cases} «{label}». Хибні тривоги: {alarms} із {others} «{other}».</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>ROC-крива</translation>
    </message>
    <message>
      <source>Right when called (precision), %</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Влучність (названо правильно), %</translation>
    </message>
    <message>
      <source>Rows</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Рядки</translation>
    </message>
    <message>
      <source>Undecided</source>
      <extracomment>gmdh_desktop/reports/classification.py</extracomment>
      <translation>Без рішення</translation>
    </message>
    <message>
      <source>(constant)</source>
      <extracomment>gmdh_desktop/reports/coded_units.py</extracomment>
      <translation>(константа)</translation>
    </message>
    <message>
      <source>Each term changes the target by a percentage.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Кожен доданок змінює цільову величину на певний відсоток.</translation>
    </message>
    <message>
      <source>How much it would vary from sample to sample.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Наскільки коефіцієнт змінювався б від вибірки до вибірки.</translation>
    </message>
    <message>
      <source>Node</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Вузол</translation>
    </message>
    <message>
      <source>On the fitted rows and the logarithmic scale: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>На навчальних рядках у логарифмічній шкалі: R² {r2}, скоригований R² {adjusted}.</translation>
    </message>
    <message>
      <source>On the fitted rows: R² {r2}, adjusted R² {adjusted}.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>На навчальних рядках: R² {r2}, скоригований R² {adjusted}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the coefficient.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Довірчий інтервал коефіцієнта на рівні 95%.</translation>
    </message>
    <message>
      <source>The chance of so large a t if the term had no effect.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Імовірність отримати таке велике t, якби доданок ні на що не впливав.</translation>
    </message>
    <message>
      <source>The coefficient divided by its standard error.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Коефіцієнт, поділений на його стандартну похибку.</translation>
    </message>
    <message>
      <source>The standardised coefficient: compare terms by its size.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Стандартизований коефіцієнт: за його величиною можна порівнювати доданки.</translation>
    </message>
    <message>
      <source>Variance inflation. Above 10, the term nearly repeats the others.</source>
      <extracomment>gmdh_desktop/reports/coefficients.py</extracomment>
      <translation>Фактор інфляції дисперсії (мультиколінеарність). Якщо він понад 10, доданок майже дублює інші.</translation>
    </message>
    <message>
      <source>Average error (MAE)</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Середня похибка (MAE)</translation>
    </message>
    <message>
      <source>Lower and further left is better. Runs whose whiskers overlap are about as good.</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Що нижче й лівіше, то краще. Розрахунки, «вуса» яких перекриваються, приблизно рівноцінні.</translation>
    </message>
    <message>
      <source>Not comparable: another target ({target})</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Не можна порівняти: інша ціль ({target})</translation>
    </message>
    <message>
      <source>Not comparable: checked on other rows</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Не можна порівняти: перевірено на інших рядках</translation>
    </message>
    <message>
      <source>One standard error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Одна стандартна похибка</translation>
    </message>
    <message>
      <source>Remarks</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Примітки</translation>
    </message>
    <message>
      <source>Runs</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Розрахунки</translation>
    </message>
    <message>
      <source>Seconds</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Час, с</translation>
    </message>
    <message>
      <source>Stopped</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Зупинено</translation>
    </message>
    <message>
      <source>This run</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Цей розрахунок</translation>
    </message>
    <message>
      <source>Typical error</source>
      <extracomment>gmdh_desktop/reports/comparison.py</extracomment>
      <translation>Типова похибка</translation>
    </message>
    <message>
      <source>A point has the colour of its measured value.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Колір точки відповідає виміряному значенню.</translation>
    </message>
    <message>
      <source>Contour plot</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Лінії рівня</translation>
    </message>
    <message>
      <source>Data and fitted contours</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Дані та лінії рівня</translation>
    </message>
    <message>
      <source>Each line joins equal predictions of {target}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Кожна лінія з’єднує рівні прогнози величини {target}.</translation>
    </message>
    <message>
      <source>The 95% interval is about ±{width}.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>95%-й інтервал — близько ±{width}.</translation>
    </message>
    <message>
      <source>The answer changes at the solid lines.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>На суцільних лініях відповідь змінюється.</translation>
    </message>
    <message>
      <source>The labels give the chance of “{label}”.</source>
      <extracomment>gmdh_desktop/reports/contours.py</extracomment>
      <translation>Підписи — імовірність «{label}».</translation>
    </message>
    <message>
      <source>At {input} = {value}: {rule}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>За {input} = {value}: {rule}</translation>
    </message>
    <message>
      <source>{first} or {second}</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>{first} або {second}</translation>
    </message>
    <message>
      <source>“{label}” if {condition}, otherwise “{other}”.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>«{label}», якщо {condition}, інакше «{other}».</translation>
    </message>
    <message>
      <source>“{label}” in every case.</source>
      <extracomment>gmdh_desktop/reports/decision_rule.py</extracomment>
      <translation>«{label}» в усіх випадках.</translation>
    </message>
    <message>
      <source>A curve or a funnel means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Вигин або лійка означають, що модель чогось не враховує.</translation>
    </message>
    <message>
      <source>A perfect prediction</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Ідеальний прогноз</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Точність</translation>
    </message>
    <message>
      <source>Actual minus predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Факт мінус прогноз</translation>
    </message>
    <message>
      <source>Actual {target}</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>{target}: факт</translation>
    </message>
    <message>
      <source>Always the mean (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Завжди середнє (RMSE)</translation>
    </message>
    <message>
      <source>Errors (residuals)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Залишки (похибки)</translation>
    </message>
    <message>
      <source>Expected of normal errors</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Квантилі нормального розподілу</translation>
    </message>
    <message>
      <source>Fitted rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Навчальні рядки</translation>
    </message>
    <message>
      <source>Fitted rows far to the right have unusual inputs. Check those that are far from zero too.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Навчальні рядки далеко праворуч мають незвичні значення факторів. Перевірте ті з них, що до того ж далекі від нуля.</translation>
    </message>
    <message>
      <source>Measure</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Показник</translation>
    </message>
    <message>
      <source>Predicted</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Прогноз і факт</translation>
    </message>
    <message>
      <source>Shape of the errors (normal quantiles)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Нормальність залишків (графік Q–Q)</translation>
    </message>
    <message>
      <source>Share explained (R²)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Пояснена частка (R²)</translation>
    </message>
    <message>
      <source>Standardised residual</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Стандартизований залишок</translation>
    </message>
    <message>
      <source>Sways the fit (Cook's distance over {limit})</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Дуже впливає на модель (відстань Кука понад {limit})</translation>
    </message>
    <message>
      <source>The fitted rows lie along the line if their errors are normally distributed.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Якщо похибки розподілені нормально, навчальні рядки лягають уздовж прямої.</translation>
    </message>
    <message>
      <source>These are the rows that the model learned from, so it looks better than it is.</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>На цих рядках модель навчалася, тому вона здається кращою, ніж є.</translation>
    </message>
    <message>
      <source>Typical error (RMSE)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Типова похибка (RMSE)</translation>
    </message>
    <message>
      <source>Unseen rows</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Нові рядки</translation>
    </message>
    <message>
      <source>Unusual rows (leverage)</source>
      <extracomment>gmdh_desktop/reports/diagnostics.py</extracomment>
      <translation>Незвичні рядки (важіль)</translation>
    </message>
    <message>
      <source>Calculated column</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Обчислюваний стовпець</translation>
    </message>
    <message>
      <source>Changes</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Правки</translation>
    </message>
    <message>
      <source>Corrected cell</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Виправлена клітинка</translation>
    </message>
    <message>
      <source>Row filter</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>Фільтр рядків</translation>
    </message>
    <message>
      <source>empty</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>порожньо</translation>
    </message>
    <message>
      <source>{column}, row {row:d}: {old} → {new}</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{column}, рядок {row:d}: {old} → {new}</translation>
    </message>
    <message>
      <source>{condition} ({kept} of {rows})</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>{condition} ({kept} з {rows})</translation>
    </message>
    <message numerus="yes">
      <source>{count} corrected cells</source>
      <extracomment>gmdh_desktop/reports/edits.py</extracomment>
      <translation>
        <numerusform>{count} виправлена клітинка</numerusform>
        <numerusform>{count} виправлені клітинки</numerusform>
        <numerusform>{count} виправлених клітинок</numerusform>
      </translation>
    </message>
    <message>
      <source>Effect of one standard deviation of the term</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Ефект одного стандартного відхилення доданка</translation>
    </message>
    <message>
      <source>How often each term was chosen</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Як часто вибирали кожен доданок</translation>
    </message>
    <message>
      <source>If they were independent (jury formula)</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Теорема Кондорсе (незалежні голоси)</translation>
    </message>
    <message>
      <source>Measured out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Виміряно (OOB)</translation>
    </message>
    <message>
      <source>Members, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Учасники, %</translation>
    </message>
    <message>
      <source>One member is right in {share} of cases. Members make the same mistakes, so a vote gains less.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Один учасник відповідає правильно у {share} випадків. Учасники помиляються однаково, тому виграш від голосування менший.</translation>
    </message>
    <message>
      <source>Right, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Правильно, %</translation>
    </message>
    <message>
      <source>Spread of the coefficients: {name}</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Розкид коефіцієнтів: {name}</translation>
    </message>
    <message>
      <source>Stable from here</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Поріг стійкості</translation>
    </message>
    <message>
      <source>The terms most often chosen are shown.</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Показано доданки, які вибиралися найчастіше.</translation>
    </message>
    <message>
      <source>Voters</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Кількість голосів</translation>
    </message>
    <message>
      <source>What the vote gains</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>Що дає голосування</translation>
    </message>
    <message>
      <source>With a minus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>З мінусом</translation>
    </message>
    <message>
      <source>With a plus</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>З плюсом</translation>
    </message>
    <message>
      <source>{share} of the members</source>
      <extracomment>gmdh_desktop/reports/ensemble_charts.py</extracomment>
      <translation>{share} учасників</translation>
    </message>
    <message>
      <source>A tie counts as wrong.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Нічия вважається помилкою.</translation>
    </message>
    <message>
      <source>Jury formula</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Теорема Кондорсе</translation>
    </message>
    <message>
      <source>Odd M</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>Непарні M</translation>
    </message>
    <message>
      <source>P = Σ C(M, i) · p^i · (1 − p)^(M − i), summed over i &gt; M/2</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>P = Σ C(M, i) · p^i · (1 − p)^(M − i), сума за i &gt; M/2</translation>
    </message>
    <message>
      <source>With p = {p} and M = {count}, the majority of independent voters is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensemble_jury.py</extracomment>
      <translation>За p = {p} і M = {count} більшість незалежних голосувальників має рацію у {share} випадків.</translation>
    </message>
    <message>
      <source>Actual: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Факт: {value}.</translation>
    </message>
    <message>
      <source>Bootstrap sample of member {number}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Бутстреп-вибірка учасника {number}</translation>
    </message>
    <message>
      <source>Draws: {draws}. Different rows drawn: {distinct} of {rows} ({share}). Out of bag: {unseen}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Витягувань: {draws}. Різних рядків: {distinct} із {rows} ({share}). Не потрапили до вибірки (OOB): {unseen}.</translation>
    </message>
    <message>
      <source>In the sample</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>У вибірці</translation>
    </message>
    <message>
      <source>Its chance, %</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Його ймовірність, %</translation>
    </message>
    <message>
      <source>Member</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Учасник</translation>
    </message>
    <message>
      <source>Out of bag</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Поза вибіркою (OOB)</translation>
    </message>
    <message>
      <source>Role</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Роль</translation>
    </message>
    <message>
      <source>Row</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Рядок</translation>
    </message>
    <message>
      <source>Subspace: all inputs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Підпростір: усі фактори.</translation>
    </message>
    <message>
      <source>Subspace: {terms}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Підпростір: {terms}.</translation>
    </message>
    <message>
      <source>The ensemble has no answer, as this row lacks a value that it needs.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Ансамбль не має відповіді: у цьому рядку бракує потрібного значення.</translation>
    </message>
    <message>
      <source>The ensemble's answer: {value}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Відповідь ансамблю: {value}.</translation>
    </message>
    <message>
      <source>The members are averaged on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Учасники усереднюються в логарифмічній шкалі.</translation>
    </message>
    <message>
      <source>The members on row {number:d}</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Відповіді учасників для рядка {number:d}</translation>
    </message>
    <message>
      <source>This result was saved without its members' samples. Run it again to see them.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Цей результат збережено без вибірок учасників. Запустіть його знову, щоб їх побачити.</translation>
    </message>
    <message>
      <source>This row was not used in the fit.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Цей рядок не використовувався під час навчання.</translation>
    </message>
    <message>
      <source>Times drawn</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Кількість потраплянь</translation>
    </message>
    <message>
      <source>Vote</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Голос</translation>
    </message>
    <message>
      <source>Votes: {shares}.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Голоси: {shares}.</translation>
    </message>
    <message>
      <source>Weight</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>Вага</translation>
    </message>
    <message>
      <source>{method}, fitted on all rows.</source>
      <extracomment>gmdh_desktop/reports/ensemble_members.py</extracomment>
      <translation>{method}: навчено на всіх рядках.</translation>
    </message>
    <message>
      <source>A member that left a term out counts as a coefficient of 0.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Якщо учасник не включив доданка, вважається, що коефіцієнт дорівнює 0.</translation>
    </message>
    <message>
      <source>A tie goes to the commoner class.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>У разі нічиєї перемагає частіший клас.</translation>
    </message>
    <message>
      <source>Bootstrap intervals</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Бутстреп-інтервали</translation>
    </message>
    <message>
      <source>Chosen, %</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Вибрано, %</translation>
    </message>
    <message>
      <source>Out of bag, the typical error is {error}.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Типова похибка за OOB-оцінкою становить {error}.</translation>
    </message>
    <message>
      <source>Out of bag, the vote is right in {share} of cases.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>За OOB-оцінкою голосування дає правильну відповідь у {share} випадків.</translation>
    </message>
    <message>
      <source>Spread</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Розкид</translation>
    </message>
    <message>
      <source>Stable</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Стійкий</translation>
    </message>
    <message>
      <source>Terms of the members</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Доданки учасників</translation>
    </message>
    <message>
      <source>The errors are on the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Похибки подано в логарифмічній шкалі.</translation>
    </message>
    <message>
      <source>The members in which the coefficient has this sign.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Учасники, у яких коефіцієнт має цей знак.</translation>
    </message>
    <message>
      <source>Tied votes: {ties}. Undecided: {undecided} of {rows} fitted rows.</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>Нічиїх: {ties}. Навчальних рядків без рішення: {undecided} із {rows}.</translation>
    </message>
    <message>
      <source>{share} from</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share}: від</translation>
    </message>
    <message>
      <source>{share} to</source>
      <extracomment>gmdh_desktop/reports/ensembles.py</extracomment>
      <translation>{share}: до</translation>
    </message>
    <message>
      <source>95% interval</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Інтервал 95%</translation>
    </message>
    <message>
      <source>Chance of “{label}”, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Імовірність «{label}», %</translation>
    </message>
    <message>
      <source>Chance, %</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Імовірність, %</translation>
    </message>
    <message>
      <source>Data and fitted curve</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Дані та підібрана крива</translation>
    </message>
    <message>
      <source>Each point is the curve plus that row's error (a partial residual).</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Кожна точка — крива плюс похибка цього рядка (частковий залишок).</translation>
    </message>
    <message>
      <source>Effect of an input</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Вплив фактора</translation>
    </message>
    <message>
      <source>Measured</source>
      <extracomment>gmdh_desktop/reports/fitted_curve.py</extracomment>
      <translation>Виміряно</translation>
    </message>
    <message>
      <source>All series</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Усі ряди</translation>
    </message>
    <message>
      <source>Follows the level, trend and season by averaging many smoothing models.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Відстежує рівень, тренд і сезонність, усереднюючи багато моделей згладжування.</translation>
    </message>
    <message>
      <source>Forecast</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>It was not tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Перевірки на історії не було.</translation>
    </message>
    <message>
      <source>Model</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Модель</translation>
    </message>
    <message>
      <source>Tested on the past, it was off by {error} on average; “{naive}” was off by {naive_error}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>Під час перевірки на історії середня похибка становила {error}, а за правилом «{naive}» — {naive_error}.</translation>
    </message>
    <message numerus="yes">
      <source>The figures here are for all {count} series together.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>Тут {count} ряд узято загалом.</numerusform>
        <numerusform>Тут усі {count} ряди взято разом.</numerusform>
        <numerusform>Тут усі {count} рядів узято разом.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{column}” is forecast for {count} periods, {first} to {last}.</source>
      <extracomment>gmdh_desktop/reports/forecast.py</extracomment>
      <translation>
        <numerusform>Прогноз «{column}» на {count} період: від {first} до {last}.</numerusform>
        <numerusform>Прогноз «{column}» на {count} періоди: від {first} до {last}.</numerusform>
        <numerusform>Прогноз «{column}» на {count} періодів: від {first} до {last}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Last forecast and what happened</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Минулий прогноз і факт</translation>
    </message>
    <message>
      <source>Test on the past</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>Перевірка на історії</translation>
    </message>
    <message numerus="yes">
      <source>The last {count} periods of history are shown.</source>
      <extracomment>gmdh_desktop/reports/forecast_charts.py</extracomment>
      <translation>
        <numerusform>Показано кінець історії: {count} період.</numerusform>
        <numerusform>Показано кінець історії: {count} періоди.</numerusform>
        <numerusform>Показано кінець історії: {count} періодів.</numerusform>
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
      <translation>інтервал {level}</translation>
    </message>
    <message>
      <source>Average error, % (MAPE)</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Середня похибка, % (MAPE)</translation>
    </message>
    <message>
      <source>Averages by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Середні за роками</translation>
    </message>
    <message>
      <source>By period</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>За періодами</translation>
    </message>
    <message>
      <source>Each year holds the known values and, after them, the forecast.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>До кожного року входять відомі значення, а після них — прогноз.</translation>
    </message>
    <message>
      <source>It was off by {error} on average, and the band held {share} of the values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Він помилився в середньому на {error}; в інтервал потрапило {share} значень.</translation>
    </message>
    <message>
      <source>Planned drivers</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Планові значення зовнішніх факторів</translation>
    </message>
    <message>
      <source>RMSE</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>The forecast is for {first} to {last}, and “before” is for as many periods before it. The error is that of one period, tested on the past.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Прогноз дано за {first} – {last}, «раніше» — за стільки ж періодів до нього. Похибка — за один період, за перевіркою на історії.</translation>
    </message>
    <message>
      <source>The test knew the true values of {names}; a wrong guess of them adds to the error.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Під час перевірки були відомі справжні значення факторів ({names}); неточність у них збільшить похибку.</translation>
    </message>
    <message>
      <source>The true value should lie between lower and upper in {level} of the periods.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Справжнє значення має лежати між нижньою та верхньою межами у {level} періодів.</translation>
    </message>
    <message>
      <source>Totals by year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Підсумки за роками</translation>
    </message>
    <message numerus="yes">
      <source>Tried at {count} earlier times, blind to later values. The band held {share} of the true values.</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>
        <numerusform>Прогноз перевірено в {count} точці в минулому, без урахування пізніших значень. В інтервал потрапило {share} значень.</numerusform>
        <numerusform>Прогноз перевірено в {count} точках у минулому, без урахування пізніших значень. В інтервал потрапило {share} значень.</numerusform>
        <numerusform>Прогноз перевірено в {count} точках у минулому, без урахування пізніших значень. В інтервал потрапило {share} значень.</numerusform>
      </translation>
    </message>
    <message>
      <source>Worst error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>Макс. похибка</translation>
    </message>
    <message>
      <source>before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>раніше</translation>
    </message>
    <message>
      <source>constant</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>константа</translation>
    </message>
    <message>
      <source>error</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>похибка</translation>
    </message>
    <message>
      <source>error, %</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>похибка, %</translation>
    </message>
    <message>
      <source>remark</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>примітка</translation>
    </message>
    <message>
      <source>same as the last value</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>як останнє значення</translation>
    </message>
    <message>
      <source>same period last season</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>як минулого сезону</translation>
    </message>
    <message>
      <source>same period last week</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>як тиждень тому</translation>
    </message>
    <message>
      <source>same period last year</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>як рік тому</translation>
    </message>
    <message>
      <source>same time the day before</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>як напередодні в той самий час</translation>
    </message>
    <message>
      <source>series</source>
      <extracomment>gmdh_desktop/reports/forecast_tables.py</extracomment>
      <translation>ряд</translation>
    </message>
    <message>
      <source>How much the predictions change when the values of an input are shuffled.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Наскільки змінюються прогнози, якщо перемішати значення фактора.</translation>
    </message>
    <message>
      <source>Importance of the inputs</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Важливість факторів</translation>
    </message>
    <message>
      <source>Share of the importance, %</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Частка важливості, %</translation>
    </message>
    <message>
      <source>The first {shown} of {inputs} inputs are shown.</source>
      <extracomment>gmdh_desktop/reports/importance.py</extracomment>
      <translation>Показано перші фактори: {shown} із {inputs}.</translation>
    </message>
    <message>
      <source>(factor)</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>(множник)</translation>
    </message>
    <message>
      <source>A network or an ensemble has no standard errors. For them, run a method that gives one equation.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Мережа й ансамбль не мають стандартних похибок. Щоб їх отримати, запустіть метод, що дає одне рівняння.</translation>
    </message>
    <message>
      <source>The standard errors are clustered by “{column}” (groups: {groups}).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Стандартні похибки кластеризовано за «{column}» (груп: {groups}).</translation>
    </message>
    <message>
      <source>The standard errors are robust (HC3).</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Стандартні похибки робастні (HC3).</translation>
    </message>
    <message>
      <source>There are no odds ratios: the terms separate the classes, or the model is too large.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>Відношень шансів немає: доданки повністю розділяють класи або модель завелика.</translation>
    </message>
    <message>
      <source>With so few groups they may still be too small.</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>За такої малої кількості груп вони все ще можуть бути занижені.</translation>
    </message>
    <message>
      <source>power of {term}</source>
      <extracomment>gmdh_desktop/reports/inference.py</extracomment>
      <translation>показник степеня {term}</translation>
    </message>
    <message>
      <source>Accepted</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Прийнято</translation>
    </message>
    <message>
      <source>Below the limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Нижче порога</translation>
    </message>
    <message>
      <source>Candidates</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Кандидати</translation>
    </message>
    <message>
      <source>Decision</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Рішення</translation>
    </message>
    <message>
      <source>E did not fall</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E не знизився</translation>
    </message>
    <message>
      <source>E must fall, and the gain in RSS must reach the limit.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>E має знизитися, а виграш RSS — досягти порога.</translation>
    </message>
    <message>
      <source>Gain</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Виграш</translation>
    </message>
    <message>
      <source>Gain in E</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Виграш E</translation>
    </message>
    <message>
      <source>Gain in RSS</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Виграш RSS</translation>
    </message>
    <message>
      <source>How far the best model's sum of squared errors on all rows fell.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Наскільки знизилася сума квадратів похибок найкращої моделі на всіх рядках.</translation>
    </message>
    <message>
      <source>How far the criterion fell since the last step that was kept.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Наскільки знизився критерій від останнього прийнятого кроку.</translation>
    </message>
    <message>
      <source>Limit</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Поріг</translation>
    </message>
    <message>
      <source>Starting point</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Початок</translation>
    </message>
    <message>
      <source>The least gain that is accepted. It applies to the gain in RSS, if one is shown.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Найменший прийнятний виграш. Стосується виграшу RSS, якщо його показано.</translation>
    </message>
    <message>
      <source>The lowest E wins.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Перемагає найменший E.</translation>
    </message>
    <message>
      <source>The models that were scored, or ruled out by a bound.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Моделі, які було оцінено або відсічено за межею.</translation>
    </message>
    <message>
      <source>The search may go past a rejected row to look for a better one.</source>
      <extracomment>gmdh_desktop/reports/levels.py</extracomment>
      <translation>Пошук може піти далі за відхилений ряд, щоб знайти кращий.</translation>
    </message>
    <message>
      <source>Across</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Вісь X</translation>
    </message>
    <message>
      <source>Up</source>
      <extracomment>gmdh_desktop/reports/model_plots.py</extracomment>
      <translation>Вісь Y</translation>
    </message>
    <message>
      <source>The other inputs are at their typical values.</source>
      <extracomment>gmdh_desktop/reports/model_view.py</extracomment>
      <translation>Решта факторів мають типові значення.</translation>
    </message>
    <message>
      <source>Answer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Відповідь</translation>
    </message>
    <message>
      <source>Inputs</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Фактори</translation>
    </message>
    <message>
      <source>Layer</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Шар</translation>
    </message>
    <message>
      <source>Network</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Мережа</translation>
    </message>
    <message>
      <source>Nodes</source>
      <extracomment>gmdh_desktop/reports/network.py</extracomment>
      <translation>Вузли</translation>
    </message>
    <message>
      <source>Best settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Найкращі умови</translation>
    </message>
    <message>
      <source>Predictions at these settings</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Прогноз за цих умов</translation>
    </message>
    <message>
      <source>Response</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>Відгук</translation>
    </message>
    <message>
      <source>no effect</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>не впливає</translation>
    </message>
    <message>
      <source>{value} at worst</source>
      <extracomment>gmdh_desktop/reports/optimum.py</extracomment>
      <translation>{value} у найгіршому разі</translation>
    </message>
    <message>
      <source>Held fixed: {names}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Зафіксовано: {names}.</translation>
    </message>
    <message>
      <source>In {formula}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>У формулі {formula}.</translation>
    </message>
    <message>
      <source>Parameter</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Параметр</translation>
    </message>
    <message>
      <source>Parameters</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Параметри</translation>
    </message>
    <message>
      <source>Sum of squared errors: {rss}. Degrees of freedom: {degrees}.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Залишкова сума квадратів: {rss}. Ступенів вільності: {degrees}.</translation>
    </message>
    <message>
      <source>The 95% confidence interval of the parameter.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>95%-й довірчий інтервал параметра.</translation>
    </message>
    <message>
      <source>The intervals assume that this form is right.</source>
      <extracomment>gmdh_desktop/reports/parameters.py</extracomment>
      <translation>Інтервали правильні, якщо правильний вигляд формули.</translation>
    </message>
    <message>
      <source>Base level</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Базовий рівень</translation>
    </message>
    <message>
      <source>Check on later rows, in order of</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Перевірка на пізніх рядках, стовпець часу</translation>
    </message>
    <message>
      <source>File</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Файл</translation>
    </message>
    <message>
      <source>Forced terms</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Обов’язкові доданки</translation>
    </message>
    <message>
      <source>Groups</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Групи</translation>
    </message>
    <message>
      <source>Made with GMDH Desktop {version} on {date}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Створено {date} у GMDH Desktop {version}.</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Ні</translation>
    </message>
    <message>
      <source>Rows in the table</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Рядків у таблиці</translation>
    </message>
    <message>
      <source>Rows left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Вилучено рядків</translation>
    </message>
    <message>
      <source>Rows used</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Використано рядків</translation>
    </message>
    <message>
      <source>Rows used: {rows}, except {exceptions}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Використано рядки {rows}, крім {exceptions}.</translation>
    </message>
    <message>
      <source>Rows used: {rows}.</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Використано рядки {rows}.</translation>
    </message>
    <message>
      <source>Setting</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Параметр</translation>
    </message>
    <message>
      <source>Settings</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Налаштування</translation>
    </message>
    <message>
      <source>Sheet</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Аркуш</translation>
    </message>
    <message>
      <source>Target</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Цільовий стовпець</translation>
    </message>
    <message>
      <source>Task</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Terms left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Вилучені доданки</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Так</translation>
    </message>
    <message>
      <source>empty or unusable cells</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>порожні або непридатні клітинки</translation>
    </message>
    <message>
      <source>left out</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>вилучено</translation>
    </message>
    <message numerus="yes">
      <source>{count} inputs</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>
        <numerusform>{count} фактор</numerusform>
        <numerusform>{count} фактори</numerusform>
        <numerusform>{count} факторів</numerusform>
      </translation>
    </message>
    <message>
      <source>{kept} of {rows} rows</source>
      <extracomment>gmdh_desktop/reports/provenance.py</extracomment>
      <translation>Рядків: {kept} з {rows}</translation>
    </message>
    <message>
      <source>Always the mean</source>
      <extracomment>gmdh_desktop/reports/regression.py</extracomment>
      <translation>Завжди середнє</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Скоригований R²</translation>
    </message>
    <message>
      <source>Log-likelihood</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Логарифм правдоподібності</translation>
    </message>
    <message>
      <source>Observations</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Спостережень</translation>
    </message>
    <message>
      <source>On the logarithmic scale.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>У логарифмічній шкалі.</translation>
    </message>
    <message>
      <source>Predicted R²</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Прогнозний R²</translation>
    </message>
    <message>
      <source>Pseudo-R² (McFadden)</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Псевдо-R² (Макфадден)</translation>
    </message>
    <message>
      <source>Regression table</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Таблиця регресії</translation>
    </message>
    <message>
      <source>Residual standard error</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Стандартна похибка залишків</translation>
    </message>
    <message>
      <source>Standard errors are in parentheses.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>У дужках — стандартні похибки.</translation>
    </message>
    <message>
      <source>The coefficients are log-odds against “{base}”.</source>
      <extracomment>gmdh_desktop/reports/regression_table.py</extracomment>
      <translation>Коефіцієнти — логарифми шансів відносно «{base}».</translation>
    </message>
    <message>
      <source>Ensemble</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Ансамбль</translation>
    </message>
    <message>
      <source>Formulas</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Формули</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>The members vote, so there is no single formula.</source>
      <extracomment>gmdh_desktop/reports/run_report.py</extracomment>
      <translation>Учасники голосують, тому єдиної формули немає.</translation>
    </message>
    <message>
      <source>A sample of {shown} of the {rows} rows is shown.</source>
      <extracomment>gmdh_desktop/reports/sampling.py</extracomment>
      <translation>Показано вибірку рядків: {shown} із {rows}.</translation>
    </message>
    <message>
      <source>(none)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(немає)</translation>
    </message>
    <message>
      <source>(others)</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>(інші)</translation>
    </message>
    <message>
      <source>Any two columns</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Будь-які два стовпці</translation>
    </message>
    <message>
      <source>Colour</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Колір</translation>
    </message>
    <message>
      <source>Coloured by “{column}”.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Колір — за стовпцем «{column}».</translation>
    </message>
    <message>
      <source>Errors against a column or the row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Похибки за стовпцем або порядком рядків</translation>
    </message>
    <message>
      <source>On the fitted rows. A trend or a curve means that the model misses something.</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>На навчальних рядках. Тренд або вигин означає, що модель щось пропускає.</translation>
    </message>
    <message>
      <source>Row of the file</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Рядок файлу</translation>
    </message>
    <message>
      <source>Row order</source>
      <extracomment>gmdh_desktop/reports/scatter.py</extracomment>
      <translation>Порядок рядків</translation>
    </message>
    <message>
      <source>Answers of a class that the model does not know: {rows}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Відповідей із класом, невідомим моделі: {rows}.</translation>
    </message>
    <message>
      <source>Inside the 95% interval: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>У 95%-му інтервалі: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Predicted correctly: {share}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Рядків із відомою відповіддю: {rows}. Правильних прогнозів: {share}.</translation>
    </message>
    <message>
      <source>Rows with a true answer: {rows}. Typical error on them (RMSE): {error}.</source>
      <extracomment>gmdh_desktop/reports/scoring_accuracy.py</extracomment>
      <translation>Рядків із відомою відповіддю: {rows}. Типова похибка на них (RMSE): {error}.</translation>
    </message>
    <message>
      <source>Best by this score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Найкраща за цією оцінкою</translation>
    </message>
    <message>
      <source>Course of the search</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Перебіг пошуку</translation>
    </message>
    <message>
      <source>Criterion as RMSE of “{target}”</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Критерій в одиницях «{target}» (RMSE)</translation>
    </message>
    <message>
      <source>E (lower is better)</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>E (менше — краще)</translation>
    </message>
    <message>
      <source>Exact: in the steps shown, no candidate that could win was skipped.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Точний пошук: на показаних кроках не пропущено жодного кандидата, який міг би перемогти.</translation>
    </message>
    <message>
      <source>Higher is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Більше — краще</translation>
    </message>
    <message>
      <source>Lower is better</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Менше — краще</translation>
    </message>
    <message>
      <source>Not exact: a better model may exist.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Неточний пошук: може існувати краща модель.</translation>
    </message>
    <message>
      <source>Score</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Оцінка</translation>
    </message>
    <message>
      <source>Search in the target's units</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Критерій в одиницях цілі</translation>
    </message>
    <message>
      <source>You chose this model in place of the search's own.</source>
      <extracomment>gmdh_desktop/reports/search.py</extracomment>
      <translation>Ви вибрали цю модель замість тієї, яку запропонував пошук.</translation>
    </message>
    <message>
      <source>Adj. R²</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Скориг. R²</translation>
    </message>
    <message>
      <source>CV error</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Похибка крос-вал.</translation>
    </message>
    <message>
      <source>Sum of squared errors (RSS)</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>Залишкова сума квадратів (RSS)</translation>
    </message>
    <message>
      <source>★ Best by each score: {sizes}. RSS and R² never get worse as terms are added.</source>
      <extracomment>gmdh_desktop/reports/size_scores.py</extracomment>
      <translation>★ Найкраще за кожною оцінкою: {sizes}. RSS і R² не погіршуються з додаванням доданків.</translation>
    </message>
    <message>
      <source>A term without a value separates the classes or repeats other terms.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Доданок без значення повністю розділяє класи або повторює інші доданки.</translation>
    </message>
    <message>
      <source>Analysis of variance (ANOVA)</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дисперсійний аналіз (ANOVA)</translation>
    </message>
    <message>
      <source>Breusch-Pagan</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Бройш — Паган</translation>
    </message>
    <message>
      <source>Coefficients in coded units</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Коефіцієнти в кодованих одиницях</translation>
    </message>
    <message>
      <source>Durbin-Watson</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дарбін — Вотсон</translation>
    </message>
    <message>
      <source>Each term is tested as if it entered last (type III).</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Кожен доданок перевіряється так, ніби він увійшов останнім (тип III).</translation>
    </message>
    <message>
      <source>Jarque-Bera</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Харке — Бера</translation>
    </message>
    <message>
      <source>Lack of fit</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Неадекватність</translation>
    </message>
    <message>
      <source>Mean square</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Середній квадрат</translation>
    </message>
    <message>
      <source>Odds ratio</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Відношення шансів</translation>
    </message>
    <message>
      <source>Odds ratios</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Відношення шансів</translation>
    </message>
    <message>
      <source>Pure error</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Чиста похибка</translation>
    </message>
    <message>
      <source>Regression</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Регресія</translation>
    </message>
    <message>
      <source>Residual</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Залишок</translation>
    </message>
    <message>
      <source>Shapiro-Wilk</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Шапіро — Вілк</translation>
    </message>
    <message>
      <source>Source of variation</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Джерело варіації</translation>
    </message>
    <message>
      <source>Statistic</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>Sum of squares</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Сума квадратів</translation>
    </message>
    <message>
      <source>Test</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Критерій</translation>
    </message>
    <message>
      <source>Tests of the errors</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Перевірка залишків</translation>
    </message>
    <message>
      <source>The errors are consistent with a normal distribution.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Похибки узгоджуються з нормальним розподілом.</translation>
    </message>
    <message>
      <source>The errors are not normal. Look for outliers; with few rows the p-values are only rough.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Похибки розподілені не нормально. Пошукайте викиди; за малої кількості рядків p-значення лише приблизні.</translation>
    </message>
    <message>
      <source>The errors of neighbouring rows are related, so classical standard errors mislead if the rows are in time or run order.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Похибки сусідніх рядків пов’язані (автокореляція), тому класичні стандартні похибки хибні, якщо рядки йдуть за часом або за порядком дослідів.</translation>
    </message>
    <message>
      <source>The factor by which the odds of {classes} against “{base}” change when the term grows by 1.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>У скільки разів змінюються шанси класу {classes} проти «{base}», коли доданок зростає на 1.</translation>
    </message>
    <message>
      <source>The model misses by more than repeated runs differ, so its form lacks something.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Модель помиляється більше, ніж розходяться повторні досліди: у її формі чогось бракує.</translation>
    </message>
    <message>
      <source>The model misses by no more than repeated runs differ: no sign of lack of fit.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Модель помиляється не більше, ніж розходяться повторні досліди: ознак неадекватності немає.</translation>
    </message>
    <message>
      <source>The model's terms are refitted here by maximum likelihood, so the values differ a little from those of the formula, which a penalty shrinks.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Тут доданки моделі оцінено заново методом максимальної правдоподібності, тому значення трохи відрізняються від формули, де їх стискає штраф.</translation>
    </message>
    <message>
      <source>The same model, with each factor scaled from -1 to +1: {ranges}.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Та сама модель, де кожен фактор зведено до шкали від -1 до +1: {ranges}.</translation>
    </message>
    <message>
      <source>The size of the errors depends on the inputs, so report robust or clustered standard errors.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Дисперсія похибок залежить від факторів (гетероскедастичність), тому наводьте робастні або кластерні стандартні похибки.</translation>
    </message>
    <message>
      <source>There is no sign that the errors of neighbouring rows are related.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Немає ознак того, що похибки сусідніх рядків пов’язані.</translation>
    </message>
    <message>
      <source>There is no sign that the size of the errors depends on the inputs.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Немає ознак того, що дисперсія похибок залежить від факторів.</translation>
    </message>
    <message>
      <source>These F tests are the classical ones.</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Ці F-критерії — класичні.</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>Разом</translation>
    </message>
    <message>
      <source>df</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>ст. св.</translation>
    </message>
    <message>
      <source>{name} {low} to {high}</source>
      <extracomment>gmdh_desktop/reports/statistics.py</extracomment>
      <translation>{name} від {low} до {high}</translation>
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
      <translation>Слабкий, але справжній вплив</translation>
    </message>
    <message>
      <source>Add rows or use fewer terms.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Додайте рядки або зменште кількість доданків.</translation>
    </message>
    <message>
      <source>Always the commonest class: {share}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Якщо завжди брати найчастіший клас: {share}.</translation>
    </message>
    <message>
      <source>Always the mean: {error}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Якщо завжди брати середнє: {error}.</translation>
    </message>
    <message>
      <source>An outlier spoils the result</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Викид псує результат</translation>
    </message>
    <message>
      <source>Cut-off: {cutoff}.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Поріг: {cutoff}.</translation>
    </message>
    <message>
      <source>Its chances do tell the classes apart, so go by them.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Проте ймовірності розрізняють класи: орієнтуйтеся на них.</translation>
    </message>
    <message>
      <source>Its terms may be there by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Доданки формули могли потрапити до неї випадково.</translation>
    </message>
    <message>
      <source>Measured on later rows than those that the model learned from.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Виміряно на рядках, пізніших за ті, на яких модель навчалася.</translation>
    </message>
    <message>
      <source>Measured on unseen rows ({folds}-fold cross-validation).</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Виміряно на нових рядках ({folds}-блокова крос-валідація).</translation>
    </message>
    <message numerus="yes">
      <source>Measured on {count} rows that were held out of the whole search.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Виміряно на {count} рядку, що не брав участі в пошуку.</numerusform>
        <numerusform>Виміряно на {count} рядках, що не брали участі в пошуку.</numerusform>
        <numerusform>Виміряно на {count} рядках, що не брали участі в пошуку.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Much of the error is in {count} rows: {rows}. Correct them or leave them out.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>
        <numerusform>Значна частина похибки припадає на {count} рядок: {rows}. Виправте або вилучіть ці дані.</numerusform>
        <numerusform>Значна частина похибки припадає на {count} рядки: {rows}. Виправте або вилучіть ці дані.</numerusform>
        <numerusform>Значна частина похибки припадає на {count} рядків: {rows}. Виправте або вилучіть ці дані.</numerusform>
      </translation>
    </message>
    <message>
      <source>No better than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Не краще за сталу відповідь</translation>
    </message>
    <message>
      <source>No clear gain on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>На пізніших рядках явного виграшу немає</translation>
    </message>
    <message>
      <source>No input helps</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Жоден фактор не допомагає</translation>
    </message>
    <message>
      <source>No input helps on later rows</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>На пізніших рядках жоден фактор не допомагає</translation>
    </message>
    <message>
      <source>Right in {share} of cases</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Правильно у {share} випадків</translation>
    </message>
    <message>
      <source>Right in {share} of the {decided} of cases that it decides</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Правильно у {share} вирішених випадків (вирішено {decided})</translation>
    </message>
    <message>
      <source>Rows with the same inputs were left out together.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Рядки з однаковими факторами відкладалися разом.</translation>
    </message>
    <message>
      <source>The error is for a new “{column}”.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Похибку вказано для нового значення «{column}».</translation>
    </message>
    <message>
      <source>The error on unseen rows is not known yet</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Похибка на нових рядках ще невідома</translation>
    </message>
    <message>
      <source>The inputs are related to the target, so try another method.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Фактори пов’язані з цільовим стовпцем, тож спробуйте інший метод.</translation>
    </message>
    <message>
      <source>The inputs matter, but they explain little of it.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Фактори впливають на результат, але пояснюють малу його частину.</translation>
    </message>
    <message>
      <source>Too few rows to measure the error</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Замало рядків, щоб виміряти похибку</translation>
    </message>
    <message>
      <source>Too few rows to tell whether the inputs help</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Замало рядків, щоб зрозуміти, чи допомагають фактори</translation>
    </message>
    <message>
      <source>Typical error in “{target}”: {error}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Типова похибка для «{target}»: {error}</translation>
    </message>
    <message>
      <source>Values that drift can agree this well by chance.</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Величини, що дрейфують, можуть так збігтися випадково.</translation>
    </message>
    <message>
      <source>Worse than a constant answer</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>Гірше за сталу відповідь</translation>
    </message>
    <message>
      <source>“{label}”: caught {caught}, missed {missed}, false alarms {alarms}</source>
      <extracomment>gmdh_desktop/reports/validation_summary.py</extracomment>
      <translation>«{label}»: знайдено {caught}, пропущено {missed}, хибних тривог {alarms}</translation>
    </message>
    <message>
      <source>95% of such cases lie between {low} and {high}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>95% таких випадків лежать між {low} і {high}.</translation>
    </message>
    <message>
      <source>Chances: {shares}.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Імовірності: {shares}.</translation>
    </message>
    <message>
      <source>No prediction</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Прогнозу немає</translation>
    </message>
    <message>
      <source>The model learned from {low} to {high}. The up and down keys change it.</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Модель навчалася на значеннях від {low} до {high}. Значення можна змінювати стрілками вгору та вниз.</translation>
    </message>
    <message>
      <source>This case</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Цей випадок</translation>
    </message>
    <message>
      <source>What if {column} changes</source>
      <extracomment>gmdh_desktop/reports/what_if.py</extracomment>
      <translation>Що, якби змінити {column}</translation>
    </message>
    <message>
      <source>In “{column}”, an empty cell was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>У стовпці «{column}» порожню клітинку прочитано як значення над нею.</translation>
    </message>
    <message>
      <source>Rows of totals take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>Підсумкові рядки вилучено з розрахунку: {rows}.</translation>
    </message>
    <message>
      <source>“{column}” mixes periods with their totals or parts. These rows take no part in fits: {rows}.</source>
      <extracomment>gmdh_desktop/tables/assembly.py</extracomment>
      <translation>У стовпці «{column}» періоди перемішано з їхніми підсумками або частинами. Ці рядки вилучено з розрахунку: {rows}.</translation>
    </message>
    <message>
      <source>In “{column}”, other spellings of the same value were joined: {texts}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>У стовпці «{column}» об’єднано різні написання одного значення: {texts}.</translation>
    </message>
    <message>
      <source>Reading the columns</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Читання стовпців</translation>
    </message>
    <message>
      <source>The number “{text}” in “{column}”, row {row:d}, can be read in two ways. Choose the decimal mark.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Число «{text}» (стовпець «{column}», рядок {row:d}) можна прочитати двома способами. Виберіть десятковий роздільник.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as codes of a category.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Числа в стовпці «{column}» прочитано як коди категорії.</translation>
    </message>
    <message>
      <source>The numbers in “{column}” were read as dates.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Числа у стовпці «{column}» прочитано як дати.</translation>
    </message>
    <message>
      <source>The times in “{column}” were read as numbers: “{text}” in row {row:d} is {value}.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Час у стовпці «{column}» прочитано як числа: «{text}» у рядку {row:d} — це {value}.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, was read as {value}, to agree with the other columns.</source>
      <extracomment>gmdh_desktop/tables/column_reader.py</extracomment>
      <translation>Значення «{text}» (стовпець «{column}», рядок {row:d}) прочитано як {value}, за зразком інших стовпців.</translation>
    </message>
    <message>
      <source>In “{column}”, a spreadsheet had swapped the day and month of some dates. This was undone.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>У стовпці «{column}» табличний редактор поміняв місцями день і місяць у частині дат. Це виправлено.</translation>
    </message>
    <message>
      <source>In “{column}”, two-digit years were read as {first} to {last}.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>У стовпці «{column}» роки з двох цифр прочитано як {first}–{last}.</translation>
    </message>
    <message>
      <source>The date “{text}” in “{column}”, row {row:d}, can be read in several ways. Choose the date order.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>Дату «{text}» (стовпець «{column}», рядок {row:d}) можна прочитати по-різному. Виберіть формат дати.</translation>
    </message>
    <message>
      <source>The year of “{text}” in “{column}”, row {row:d}, can be in two centuries. Choose one.</source>
      <extracomment>gmdh_desktop/tables/date_columns.py</extracomment>
      <translation>Дата «{text}» (стовпець «{column}», рядок {row:d}) може належати до двох століть. Виберіть століття.</translation>
    </message>
    <message>
      <source>The file is larger than {limit} MB. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Файл більший за {limit} МБ. Збережіть його частину окремо.</translation>
    </message>
    <message>
      <source>The table is too large. The limits are {rows} rows, {columns} columns and {cells} cells.</source>
      <extracomment>gmdh_desktop/tables/limits.py</extracomment>
      <translation>Таблиця завелика. Обмеження: рядків — {rows}, стовпців — {columns}, клітинок — {cells}.</translation>
    </message>
    <message>
      <source>In “{column}”, a value over a limit was read as that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» значення, вище за межу, прочитано як цю межу.</translation>
    </message>
    <message>
      <source>In “{column}”, a value that was not detected was read as 0.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» «не виявлено» прочитано як 0.</translation>
    </message>
    <message>
      <source>In “{column}”, a value under a limit was read as half that limit.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» значення, нижче за межу, прочитано як половину цієї межі.</translation>
    </message>
    <message>
      <source>In “{column}”, percentages were read as fractions of 1.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» відсотки прочитано як частки одиниці.</translation>
    </message>
    <message>
      <source>In “{column}”, these marks after numbers were left off: {marks}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» відкинуто позначки після чисел: {marks}.</translation>
    </message>
    <message>
      <source>In “{column}”, values in {units} were converted to {unit}.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>У стовпці «{column}» значення в {units} переведено в {unit}.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” has {count} more such cells.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>
        <numerusform>У стовпці «{column}» є ще {count} така клітинка.</numerusform>
        <numerusform>У стовпці «{column}» є ще {count} такі клітинки.</numerusform>
        <numerusform>У стовпці «{column}» є ще {count} таких клітинок.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a date and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>«{text}» (стовпець «{column}», рядок {row:d}) — не дата; клітинка вважається порожньою.</translation>
    </message>
    <message>
      <source>“{text}” in “{column}”, row {row:d}, is not a number and counts as empty.</source>
      <extracomment>gmdh_desktop/tables/notes.py</extracomment>
      <translation>«{text}» (стовпець «{column}», рядок {row:d}) — не число; клітинка вважається порожньою.</translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as missing values: {codes}.</source>
      <extracomment>gmdh_desktop/tables/parsing/missing_codes.py</extracomment>
      <translation>У стовпці «{column}» ці коди прочитано як пропуски: {codes}.</translation>
    </message>
    <message>
      <source>There is not enough memory for this table. Save a part of it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Для цієї таблиці бракує пам’яті. Збережіть її частину окремо.</translation>
    </message>
    <message>
      <source>“{file}” could not be read: {reason}.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Не вдалося прочитати «{file}»: {reason}.</translation>
    </message>
    <message>
      <source>“{file}” is a folder. Choose a file.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>«{file}» — це папка. Виберіть файл.</translation>
    </message>
    <message>
      <source>“{file}” is a project, not a table.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>«{file}» — це проєкт, а не таблиця.</translation>
    </message>
    <message>
      <source>“{file}” is locked. Close it in other programs, and check that you may read it.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Файл «{file}» заблоковано. Закрийте його в інших програмах і перевірте права на читання.</translation>
    </message>
    <message>
      <source>“{file}” was not found. It may have been moved, renamed or deleted.</source>
      <extracomment>gmdh_desktop/tables/reader.py</extracomment>
      <translation>Файл «{file}» не знайдено. Можливо, його переміщено, перейменовано або видалено.</translation>
    </message>
    <message>
      <source>A cell is too long. Look for a quotation mark that is never closed.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Одна з клітинок задовга. Пошукайте незакриті лапки.</translation>
    </message>
    <message>
      <source>A line is too long for a table. Check the file.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Один із рядків задовгий для таблиці. Перевірте файл.</translation>
    </message>
    <message>
      <source>The text cannot be read as {encoding}. Choose another encoding.</source>
      <extracomment>gmdh_desktop/tables/readers/delimited.py</extracomment>
      <translation>Текст не вдається прочитати в кодуванні {encoding}. Виберіть інше.</translation>
    </message>
    <message>
      <source>A quotation mark in row {row:d} is never closed. Remove it.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>У рядку {row:d} є незакриті лапки. Видаліть їх.</translation>
    </message>
    <message>
      <source>Row {row:d} has more or fewer cells than the header. Correct that row, or set the separator and the header row.</source>
      <extracomment>gmdh_desktop/tables/readers/ragged_rows.py</extracomment>
      <translation>У рядку {row:d} інша кількість клітинок, ніж у заголовку. Виправте його або задайте роздільник і рядок заголовків.</translation>
    </message>
    <message>
      <source>“{text}” can be one number or several. Choose the separator.</source>
      <extracomment>gmdh_desktop/tables/readers/separators.py</extracomment>
      <translation>«{text}» може бути одним числом або кількома. Виберіть роздільник.</translation>
    </message>
    <message>
      <source>A formula in row {row:d} was never calculated. Open the file in a spreadsheet program, recalculate and save it.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>Формулу в рядку {row:d} не обчислено. Відкрийте файл у табличному редакторі, перерахуйте та збережіть його.</translation>
    </message>
    <message numerus="yes">
      <source>The sheet has {count} hidden rows. Choose whether to read them.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>На аркуші {count} прихований рядок. Виберіть, чи читати приховані рядки.</numerusform>
        <numerusform>На аркуші {count} приховані рядки. Виберіть, чи читати їх.</numerusform>
        <numerusform>На аркуші {count} прихованих рядків. Виберіть, чи читати їх.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are hidden or filtered out in the sheet, and were skipped.</source>
      <extracomment>gmdh_desktop/tables/readers/sheet_rows.py</extracomment>
      <translation>
        <numerusform>Пропущено {count} рядок, прихований на аркуші вручну або фільтром.</numerusform>
        <numerusform>Пропущено {count} рядки, приховані на аркуші вручну або фільтром.</numerusform>
        <numerusform>Пропущено {count} рядків, прихованих на аркуші вручну або фільтром.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, these codes were read as numbers: {codes}.</source>
      <extracomment>gmdh_desktop/tables/readers/spss_stata.py</extracomment>
      <translation>У стовпці «{column}» ці коди прочитано як числа: {codes}.</translation>
    </message>
    <message>
      <source>The sheet is too large. Delete stray cells far outside the table.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Аркуш завеликий. Видаліть зайві клітинки далеко за межами таблиці.</translation>
    </message>
    <message>
      <source>The workbook has a password. Save a copy without it.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Книгу захищено паролем. Збережіть копію без нього.</translation>
    </message>
    <message>
      <source>The workbook has several sheets; “{sheet}” was read.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>У книзі кілька аркушів; прочитано аркуш «{sheet}».</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”. The sheets are: {names}.</source>
      <extracomment>gmdh_desktop/tables/readers/workbooks.py</extracomment>
      <translation>Аркуша «{sheet}» немає. Наявні аркуші: {names}.</translation>
    </message>
    <message>
      <source>The text under the table was skipped: “{text}”.</source>
      <extracomment>gmdh_desktop/tables/structure/footer.py</extracomment>
      <translation>Текст під таблицею пропущено: «{text}».</translation>
    </message>
    <message>
      <source>No row of column names was found. If there is one, set the header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Рядка з назвами стовпців не знайдено. Якщо він є, задайте рядок заголовків.</translation>
    </message>
    <message>
      <source>Row {row:d} holds units or more names, and was skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Рядок {row:d} пропущено: у ньому одиниці вимірювання або додаткові назви.</translation>
    </message>
    <message>
      <source>There are no rows of data here. Check the file, sheet and header row.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>Тут немає рядків із даними. Перевірте файл, аркуш і рядок заголовків.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows above the table were skipped.</source>
      <extracomment>gmdh_desktop/tables/structure/layout.py</extracomment>
      <translation>
        <numerusform>Над таблицею пропущено {count} рядок.</numerusform>
        <numerusform>Над таблицею пропущено {count} рядки.</numerusform>
        <numerusform>Над таблицею пропущено {count} рядків.</numerusform>
      </translation>
    </message>
    <message>
      <source>In “{column}”, a ditto mark was read as the value above it.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>У стовпці «{column}» знак повтору прочитано як значення над ним.</translation>
    </message>
    <message>
      <source>Repeated column names were numbered: {names}.</source>
      <extracomment>gmdh_desktop/tables/structure/raw_columns.py</extracomment>
      <translation>Однакові назви стовпців пронумеровано: {names}.</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Центр. Європа (Windows-1250)</translation>
    </message>
    <message>
      <source>Change it if the letters look wrong.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Змініть його, якщо літери показано неправильно.</translation>
    </message>
    <message>
      <source>Comma</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кома</translation>
    </message>
    <message>
      <source>Comma (1.234,5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кома (1.234,5)</translation>
    </message>
    <message>
      <source>Cyrillic (DOS 866)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кирилиця (DOS 866)</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кирилиця (KOI8)</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кирилиця (Windows-1251)</translation>
    </message>
    <message>
      <source>Date order</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Формат дати</translation>
    </message>
    <message>
      <source>Day, month, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>День, місяць, рік</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Дес. роздільник</translation>
    </message>
    <message>
      <source>Encoding</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Кодування</translation>
    </message>
    <message>
      <source>Formulas that were saved without their results.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Формули, збережені без результатів.</translation>
    </message>
    <message>
      <source>Future (40 is 2040)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Майбутнє (40 — це 2040)</translation>
    </message>
    <message>
      <source>Header row</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рядок заголовків</translation>
    </message>
    <message>
      <source>Hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Приховані рядки</translation>
    </message>
    <message>
      <source>Keep as data</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Залишити як дані</translation>
    </message>
    <message>
      <source>Missing values</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пропуски</translation>
    </message>
    <message>
      <source>Missing-value codes</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Коди пропусків</translation>
    </message>
    <message>
      <source>Month, day, year</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Місяць, день, рік</translation>
    </message>
    <message>
      <source>Numbers that stand for a missing value, such as -999, with spaces between them; or “none”.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Числа, що позначають пропуск, наприклад -999, через пробіл; «none» — таких чисел немає.</translation>
    </message>
    <message>
      <source>One column</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Один стовпець</translation>
    </message>
    <message>
      <source>Past (40 is 1940)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Минуле (40 — це 1940)</translation>
    </message>
    <message>
      <source>Point (1,234.5)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Крапка (1,234.5)</translation>
    </message>
    <message>
      <source>Read hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Читати приховані рядки</translation>
    </message>
    <message>
      <source>Read them as empty cells</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Читати як порожні клітинки</translation>
    </message>
    <message>
      <source>Rows of totals</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Підсумкові рядки</translation>
    </message>
    <message>
      <source>Rows that are hidden or filtered out in the sheet.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рядки, приховані на аркуші вручну або фільтром.</translation>
    </message>
    <message>
      <source>Rows that summarise other rows are left out of fits unless you keep them.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рядки з підсумками інших рядків вилучаються з розрахунку, якщо їх не залишити.</translation>
    </message>
    <message>
      <source>Same as above</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Те саме, що вище</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Крапка з комою</translation>
    </message>
    <message>
      <source>Separator</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Роздільник</translation>
    </message>
    <message>
      <source>Settles dates such as 01/02/2024 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Визначає, як читати неоднозначні дати на зразок 01/02/2024.</translation>
    </message>
    <message>
      <source>Settles dates such as 15.03.40 that can be in two centuries.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Визначає століття для дат на зразок 15.03.40.</translation>
    </message>
    <message>
      <source>Settles numbers such as 1,234 that can be read in two ways.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Визначає, як читати неоднозначні числа на зразок 1,234.</translation>
    </message>
    <message>
      <source>Skip hidden rows</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пропустити приховані рядки</translation>
    </message>
    <message>
      <source>Spaces</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Пробіли</translation>
    </message>
    <message>
      <source>Tab</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Табуляція</translation>
    </message>
    <message>
      <source>The file is damaged or is not a table. Save it again as xlsx or CSV.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Файл пошкоджений або не є таблицею. Збережіть його знову як xlsx чи CSV.</translation>
    </message>
    <message>
      <source>The row that holds the column names; 0 if there is none.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рядок із назвами стовпців; 0, якщо його немає.</translation>
    </message>
    <message>
      <source>The sheet of the workbook to read.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Який аркуш книги читати.</translation>
    </message>
    <message>
      <source>There is no column “{column}”. The columns are: {names}.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Стовпця «{column}» немає. Наявні стовпці: {names}.</translation>
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Турецьке (Windows-1254)</translation>
    </message>
    <message>
      <source>Two-digit years</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рік із двох цифр</translation>
    </message>
    <message>
      <source>Uncalculated formulas</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Необчислені формули</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 BE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юнікод (UTF-16 BE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16 LE)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юнікод (UTF-16 LE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юнікод (UTF-16)</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Юнікод (UTF-8)</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Вертикальна риска</translation>
    </message>
    <message>
      <source>Western (Windows-1252)</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Західне (Windows-1252)</translation>
    </message>
    <message>
      <source>What an empty cell means in the first column and in columns of dates or categories.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Що означає порожня клітинка в першому стовпці та у стовпцях дат або категорій.</translation>
    </message>
    <message>
      <source>What stands between the cells of a text file.</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Чим розділено клітинки в текстовому файлі.</translation>
    </message>
    <message>
      <source>Year, month, day</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>Рік, місяць, день</translation>
    </message>
    <message>
      <source>category</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>категорія</translation>
    </message>
    <message>
      <source>date</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>дата</translation>
    </message>
    <message>
      <source>label</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>мітка</translation>
    </message>
    <message>
      <source>number</source>
      <extracomment>gmdh_desktop/tables/table.py</extracomment>
      <translation>число</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Редагування</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Файл</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Довідка</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Модель</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>&amp;Вигляд</translation>
    </message>
    <message>
      <source>About GMDH Desktop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Про GMDH Desktop</translation>
    </message>
    <message>
      <source>Add a calculated column…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Додати обчислюваний стовпець…</translation>
    </message>
    <message>
      <source>Algorithm</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Алгоритм</translation>
    </message>
    <message>
      <source>Compare</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Порівняння</translation>
    </message>
    <message>
      <source>Compare all methods</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Порівняти всі методи</translation>
    </message>
    <message>
      <source>Copy the formula</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Копіювати формулу</translation>
    </message>
    <message>
      <source>Criteria of the selection rows (CSV)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Критерії рядів селекції (CSV)</translation>
    </message>
    <message>
      <source>Examples</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Приклади</translation>
    </message>
    <message>
      <source>Export</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Експорт</translation>
    </message>
    <message>
      <source>Filter the rows…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Відфільтрувати рядки…</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Мова</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Manual</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Посібник</translation>
    </message>
    <message>
      <source>None yet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Поки немає</translation>
    </message>
    <message>
      <source>Number format</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Формат чисел</translation>
    </message>
    <message>
      <source>Open</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Відкрити</translation>
    </message>
    <message>
      <source>Open a table or a project…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Відкрити таблицю або проєкт…</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Вставити</translation>
    </message>
    <message>
      <source>Paste cells from a spreadsheet</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Вставити клітинки з таблиці</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Вийти</translation>
    </message>
    <message>
      <source>Recent files</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Нещодавні файли</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Повторити</translation>
    </message>
    <message>
      <source>Reload the file and run again</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Перечитати файл і запустити знову</translation>
    </message>
    <message>
      <source>Results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Результати</translation>
    </message>
    <message>
      <source>Run</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Запуск</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Зберегти</translation>
    </message>
    <message>
      <source>Save the project</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Зберегти проєкт</translation>
    </message>
    <message>
      <source>Save the project as…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Зберегти проєкт як…</translation>
    </message>
    <message>
      <source>Several models (CSV)…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Кілька моделей (CSV)…</translation>
    </message>
    <message>
      <source>Stop</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Стоп</translation>
    </message>
    <message>
      <source>Take the data from another file…</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Узяти дані з іншого файлу…</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Панель інструментів</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Скасувати</translation>
    </message>
    <message>
      <source>Widen or narrow the results</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Розширити або звузити результати</translation>
    </message>
    <message>
      <source>Widen or narrow the table</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Розширити або звузити таблицю</translation>
    </message>
    <message>
      <source>Workbook with all your columns (Excel)</source>
      <extracomment>gmdh_desktop/ui/actions.py</extracomment>
      <translation>Книга з усіма вашими стовпцями (Excel)</translation>
    </message>
    <message>
      <source>The safety copy of your work could not be written.</source>
      <extracomment>gmdh_desktop/ui/autosave.py</extracomment>
      <translation>Не вдалося записати резервну копію вашої роботи.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Закрити</translation>
    </message>
    <message>
      <source>Discard it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Видалити копію</translation>
    </message>
    <message>
      <source>GMDH Desktop did not close properly last time. Your work was kept.</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Минулого разу програма GMDH Desktop завершилася некоректно. Вашу роботу збережено.</translation>
    </message>
    <message>
      <source>Restore it</source>
      <extracomment>gmdh_desktop/ui/banners.py</extracomment>
      <translation>Відновити</translation>
    </message>
    <message>
      <source>Copy the plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Копіювати графік</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Зображення PNG</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Векторний рисунок SVG</translation>
    </message>
    <message>
      <source>Save the plot…</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Зберегти графік…</translation>
    </message>
    <message>
      <source>Show the whole plot</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Показати весь графік</translation>
    </message>
    <message>
      <source>The left and right arrow keys read out the points.</source>
      <extracomment>gmdh_desktop/ui/charts/chart_view.py</extracomment>
      <translation>Стрілки ліворуч і праворуч показують значення точок.</translation>
    </message>
    <message>
      <source>Choose which plot to show.</source>
      <extracomment>gmdh_desktop/ui/charts/gallery.py</extracomment>
      <translation>Виберіть, який графік показати.</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Скопійовано</translation>
    </message>
    <message>
      <source>That is too much for the clipboard. Save it as CSV.</source>
      <extracomment>gmdh_desktop/ui/clipboard.py</extracomment>
      <translation>Це забагато для буфера обміну. Збережіть як CSV.</translation>
    </message>
    <message>
      <source>A run has not finished. Stop it and lose its result?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Розрахунок не завершено. Зупинити його і втратити результат?</translation>
    </message>
    <message>
      <source>GMDH Desktop project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Проєкт GMDH Desktop</translation>
    </message>
    <message>
      <source>Open a table or a project</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Відкрити таблицю або проєкт</translation>
    </message>
    <message>
      <source>Replace it</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Замінити</translation>
    </message>
    <message>
      <source>Save as…</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Зберегти як…</translation>
    </message>
    <message>
      <source>Save your work on “{name}”? Its results will be lost otherwise.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Зберегти роботу над «{name}»? Інакше її результати буде втрачено.</translation>
    </message>
    <message>
      <source>There is nothing to paste. Copy cells in your spreadsheet, with their headings.</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Немає чого вставити. Скопіюйте клітинки зі своєї таблиці разом із заголовками.</translation>
    </message>
    <message>
      <source>“{name}” was changed by another window or program. Save yours under another name?</source>
      <extracomment>gmdh_desktop/ui/commands.py</extracomment>
      <translation>Файл «{name}» змінено іншим вікном або програмою. Зберегти ваш варіант під іншою назвою?</translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Вставлені клітинки</translation>
    </message>
    <message>
      <source>Reading the data</source>
      <extracomment>gmdh_desktop/ui/document.py</extracomment>
      <translation>Читання даних</translation>
    </message>
    <message>
      <source>about {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>приблизно {time}</translation>
    </message>
    <message>
      <source>at most {time}</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>щонайбільше {time}</translation>
    </message>
    <message>
      <source>over 10{power} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>понад 10{power} кандидатів</translation>
    </message>
    <message>
      <source>possibly years</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>можливо, роки</translation>
    </message>
    <message>
      <source>under a second</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>менш як секунда</translation>
    </message>
    <message numerus="yes">
      <source>{count} candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} кандидат</numerusform>
        <numerusform>{count} кандидати</numerusform>
        <numerusform>{count} кандидатів</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} days</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>
        <numerusform>{count} день</numerusform>
        <numerusform>{count} дні</numerusform>
        <numerusform>{count} днів</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} h</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} год</translation>
    </message>
    <message>
      <source>{count} min</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} хв</translation>
    </message>
    <message>
      <source>{count} s</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{count} с</translation>
    </message>
    <message>
      <source>{number:.1f} billion candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} млрд кандидатів</translation>
    </message>
    <message>
      <source>{number:.1f} million candidates</source>
      <extracomment>gmdh_desktop/ui/durations.py</extracomment>
      <translation>{number:.1f} млн кандидатів</translation>
    </message>
    <message>
      <source>Redone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Повторено: {change}</translation>
    </message>
    <message>
      <source>Undone: {change}</source>
      <extracomment>gmdh_desktop/ui/edit_history.py</extracomment>
      <translation>Скасовано: {change}</translation>
    </message>
    <message>
      <source>First values: {values}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Перші значення: {values}</translation>
    </message>
    <message>
      <source>From {low} to {high}</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Від {low} до {high}</translation>
    </message>
    <message>
      <source>Name of the column</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Назва стовпця</translation>
    </message>
    <message>
      <source>Optional</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Необов’язково</translation>
    </message>
    <message>
      <source>Type a formula, or click the columns and signs. The model will calculate it for new rows too.</source>
      <extracomment>gmdh_desktop/ui/editing/column_dialog.py</extracomment>
      <translation>Введіть формулу або клацайте стовпці та знаки. Модель обчислить її й для нових рядків.</translation>
    </message>
    <message>
      <source>Add another comparison.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Додати ще одне порівняння.</translation>
    </message>
    <message>
      <source>And…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>І…</translation>
    </message>
    <message>
      <source>Comparison</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Порівняння</translation>
    </message>
    <message>
      <source>Condition</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Умова</translation>
    </message>
    <message>
      <source>Empty keeps every row.</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Якщо порожньо, залишаються всі рядки.</translation>
    </message>
    <message>
      <source>Keep the rows where</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Залишити рядки, де</translation>
    </message>
    <message>
      <source>Or…</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>Або…</translation>
    </message>
    <message>
      <source>is</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>дорівнює</translation>
    </message>
    <message>
      <source>is above</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>більше</translation>
    </message>
    <message>
      <source>is at least</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не менше</translation>
    </message>
    <message>
      <source>is at most</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не більше</translation>
    </message>
    <message>
      <source>is below</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>менше</translation>
    </message>
    <message>
      <source>is not</source>
      <extracomment>gmdh_desktop/ui/editing/filter_dialog.py</extracomment>
      <translation>не дорівнює</translation>
    </message>
    <message>
      <source>Copy the details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Копіювати подробиці</translation>
    </message>
    <message>
      <source>Details</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Подробиці</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Стався збій</translation>
    </message>
    <message>
      <source>The details are also in {path}</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Подробиці також записано в {path}</translation>
    </message>
    <message>
      <source>This is a fault in GMDH Desktop, not in your data. Your work is still here, and you can save it.</source>
      <extracomment>gmdh_desktop/ui/exception_handler.py</extracomment>
      <translation>Це збій у GMDH Desktop, а не у ваших даних. Вашу роботу не втрачено, її можна зберегти.</translation>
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
      <translation>Створено за допомогою</translation>
    </message>
    <message>
      <source>Contents</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Зміст</translation>
    </message>
    <message>
      <source>Find on this page</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Знайти на сторінці</translation>
    </message>
    <message>
      <source>The Group Method of Data Handling is the work of Alexey Ivakhnenko and his school.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Метод групового урахування аргументів (МГУА) створили Олексій Івахненко та його школа.</translation>
    </message>
    <message>
      <source>The translations were made by a language model. Corrections are welcome.</source>
      <extracomment>gmdh_desktop/ui/help.py</extracomment>
      <translation>Переклади виконала мовна модель. Будемо вдячні за виправлення.</translation>
    </message>
    <message>
      <source>Best of each row</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Найкращі в кожному ряді</translation>
    </message>
    <message>
      <source>Each run's model</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Модель кожного розрахунку</translation>
    </message>
    <message>
      <source>Export several models</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Експорт кількох моделей</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Зберегти як CSV…</translation>
    </message>
    <message>
      <source>Selection row {row}, place {place}</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Ряд селекції {row}, місце {place}</translation>
    </message>
    <message>
      <source>Tick the models to export. The file has a row for each term of each model.</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Позначте моделі для експорту. У файлі буде по рядку на кожен доданок кожної моделі.</translation>
    </message>
    <message>
      <source>Untick all</source>
      <extracomment>gmdh_desktop/ui/models_dialog.py</extracomment>
      <translation>Зняти всі позначки</translation>
    </message>
    <message>
      <source>Future values of a driver</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Майбутні значення зовнішнього фактора</translation>
    </message>
    <message numerus="yes">
      <source>Give {count} values, from {first} to {last}. Without them only the driver’s past is used.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>
        <numerusform>Задайте {count} значення, від {first} до {last}. Інакше буде використано лише минулі значення цього фактора.</numerusform>
        <numerusform>Задайте {count} значення, від {first} до {last}. Інакше буде використано лише минулі значення цього фактора.</numerusform>
        <numerusform>Задайте {count} значень, від {first} до {last}. Інакше буде використано лише минулі значення цього фактора.</numerusform>
      </translation>
    </message>
    <message>
      <source>No holidays</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Без свят</translation>
    </message>
    <message>
      <source>None: one series</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Немає: один ряд</translation>
    </message>
    <message>
      <source>None: the rows are in order</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Немає: рядки вже впорядковано</translation>
    </message>
    <message>
      <source>The drivers are the inputs that are ticked in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Зовнішні фактори — це стовпці, позначені на панелі «Дані».</translation>
    </message>
    <message>
      <source>The table holds the future values. Type others here only to replace them.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Майбутні значення вже є в таблиці. Уводьте інші, лише щоб замінити їх.</translation>
    </message>
    <message>
      <source>To use other columns as drivers, tick them in the Data panel.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Щоб узяти інші стовпці як зовнішні фактори, позначте їх на панелі «Дані».</translation>
    </message>
    <message>
      <source>Type or paste one value on each line.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>Введіть або вставте по одному значенню в рядку.</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/forecast.py</extracomment>
      <translation>«{text}» — не число.</translation>
    </message>
    <message>
      <source>Columns: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Стовпці: {names}.</translation>
    </message>
    <message>
      <source>Fills in the formula, which you can then edit.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Підставляє формулу, яку потім можна змінити.</translation>
    </message>
    <message>
      <source>Input of the curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Фактор кривої</translation>
    </message>
    <message>
      <source>Parameters to fit: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Параметри для підбору: {names}.</translation>
    </message>
    <message>
      <source>Pick a standard curve…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Виберіть стандартну криву…</translation>
    </message>
    <message>
      <source>Standard curve</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Стандартна крива</translation>
    </message>
    <message>
      <source>The column that takes the place of x.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/formula_editor.py</extracomment>
      <translation>Стовпець, який підставляється замість x.</translation>
    </message>
    <message>
      <source>How the formula is searched for.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>У який спосіб шукати формулу.</translation>
    </message>
    <message>
      <source>Repeat on resampled rows (bagging)</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/method.py</extracomment>
      <translation>Бегінг (повтор на вибірках)</translation>
    </message>
    <message>
      <source>Use the quick search</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>Перейти на швидкий пошук</translation>
    </message>
    <message>
      <source>{candidates}, {time}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/panel.py</extracomment>
      <translation>{candidates}, {time}</translation>
    </message>
    <message>
      <source>Fixed</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>Зафіксовано</translation>
    </message>
    <message>
      <source>Type the value at which {name} is fixed.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/parameter_grid.py</extracomment>
      <translation>Введіть значення, на якому зафіксовано {name}.</translation>
    </message>
    <message>
      <source>All</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Усі</translation>
    </message>
    <message>
      <source>Find</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Знайти</translation>
    </message>
    <message>
      <source>None</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Жодних</translation>
    </message>
    <message>
      <source>Only ticked terms are offered. For more to choose from, tick Squares or Products first.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Пропонуються лише позначені доданки. Щоб вибір був ширшим, спершу позначте «Квадрати» або «Добутки».</translation>
    </message>
    <message>
      <source>Pick single terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/term_checklist.py</extracomment>
      <translation>Вибір окремих доданків</translation>
    </message>
    <message>
      <source>A forced term is in every model.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обов’язковий доданок входить до кожної моделі.</translation>
    </message>
    <message>
      <source>Force a term in</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обов’язковий доданок</translation>
    </message>
    <message>
      <source>Force a term in…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обов’язковий доданок…</translation>
    </message>
    <message>
      <source>Forced in: {name}</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Обов’язковий: {name}</translation>
    </message>
    <message>
      <source>Left out: {names}.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Вилучено: {names}.</translation>
    </message>
    <message>
      <source>Pick single terms…</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Вибрати доданки…</translation>
    </message>
    <message>
      <source>Squares, products and other terms for the search to choose from.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Квадрати, добутки та інші доданки, з яких вибирає пошук.</translation>
    </message>
    <message>
      <source>Stop forcing “{name}”</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Зробити «{name}» необов’язковим</translation>
    </message>
    <message>
      <source>Type a part of a name to find the rest.</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>Введіть частину назви, щоб знайти решту.</translation>
    </message>
    <message numerus="yes">
      <source>{count} terms</source>
      <extracomment>gmdh_desktop/ui/panels/algorithm/terms.py</extracomment>
      <translation>
        <numerusform>{count} доданок</numerusform>
        <numerusform>{count} доданки</numerusform>
        <numerusform>{count} доданків</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct the cell</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Виправити клітинку</translation>
    </message>
    <message>
      <source>Keep only the rows where {condition}</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Залишити лише рядки, де {condition}</translation>
    </message>
    <message>
      <source>Restore the file's value</source>
      <extracomment>gmdh_desktop/ui/panels/data/cell_commands.py</extracomment>
      <translation>Повернути значення з файлу</translation>
    </message>
    <message>
      <source>Another change depends on this one. {problem}</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Від цієї правки залежить інша. {problem}</translation>
    </message>
    <message>
      <source>Change…</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Змінити…</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Видалити</translation>
    </message>
    <message>
      <source>The filter hides this row.</source>
      <extracomment>gmdh_desktop/ui/panels/data/changes.py</extracomment>
      <translation>Цей рядок приховано фільтром.</translation>
    </message>
    <message>
      <source>Add…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Додати…</translation>
    </message>
    <message>
      <source>Change its formula…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Змінити формулу…</translation>
    </message>
    <message>
      <source>Clear every tick in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Зняти всі позначки у списку.</translation>
    </message>
    <message>
      <source>Drivers: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Факторів: {count}</translation>
    </message>
    <message>
      <source>Find a column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Знайти стовпець</translation>
    </message>
    <message>
      <source>Force it into the model</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Зробити обов’язковим у моделі</translation>
    </message>
    <message>
      <source>Gaps</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Порожні</translation>
    </message>
    <message>
      <source>Group the rows by it</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Групувати рядки за ним</translation>
    </message>
    <message>
      <source>Inputs: {count}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Факторів: {count}</translation>
    </message>
    <message>
      <source>Mean, median and spread (bootstrap)…</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Середнє, медіана й розкид (бутстреп)…</translation>
    </message>
    <message>
      <source>More for the selected column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Дії з вибраним стовпцем</translation>
    </message>
    <message>
      <source>Predict this column</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Прогнозувати цей стовпець</translation>
    </message>
    <message>
      <source>The commonest value</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Найчастіше значення</translation>
    </message>
    <message>
      <source>Tick every column in the list.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>Позначити всі стовпці у списку.</translation>
    </message>
    <message>
      <source>formula</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>формула</translation>
    </message>
    <message>
      <source>“All” and “None” act on the columns that are found.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_list.py</extracomment>
      <translation>«Усі» та «Жодних» діють на знайдені стовпці.</translation>
    </message>
    <message>
      <source>Click to correct the kind.</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Клацніть, щоб виправити тип.</translation>
    </message>
    <message>
      <source>Mean {value}</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>Середнє {value}</translation>
    </message>
    <message numerus="yes">
      <source>{count} distinct values</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} унікальне значення</numerusform>
        <numerusform>{count} унікальні значення</numerusform>
        <numerusform>{count} унікальних значень</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} empty cells</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>
        <numerusform>{count} порожня клітинка</numerusform>
        <numerusform>{count} порожні клітинки</numerusform>
        <numerusform>{count} порожніх клітинок</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} (forced in)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (обов’язковий)</translation>
    </message>
    <message>
      <source>{name} (groups)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (групи)</translation>
    </message>
    <message>
      <source>{name} (target)</source>
      <extracomment>gmdh_desktop/ui/panels/data/column_model.py</extracomment>
      <translation>{name} (ціль)</translation>
    </message>
    <message>
      <source>Bootstrap samples</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Бутстреп-вибірки</translation>
    </message>
    <message>
      <source>How much these figures would change with another sample of the same size.</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Наскільки змінилися б ці показники на іншій вибірці такого самого розміру.</translation>
    </message>
    <message>
      <source>Standard error</source>
      <extracomment>gmdh_desktop/ui/panels/data/intervals.py</extracomment>
      <translation>Стандартна похибка</translation>
    </message>
    <message>
      <source>Click to see it in the table.</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Клацніть, щоб побачити це в таблиці.</translation>
    </message>
    <message>
      <source>Notes on the data</source>
      <extracomment>gmdh_desktop/ui/panels/data/notes.py</extracomment>
      <translation>Зауваження щодо даних</translation>
    </message>
    <message>
      <source>A number, a class such as pass or fail, or the next values of a series.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Число, клас (наприклад, «придатний» чи «брак») або наступні значення ряду.</translation>
    </message>
    <message>
      <source>As</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Задача</translation>
    </message>
    <message>
      <source>Filter…</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Фільтр…</translation>
    </message>
    <message>
      <source>Groups of rows, and rows that are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Групи рядків і вилучені рядки.</translation>
    </message>
    <message>
      <source>How the file was read. Correct it here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Як було прочитано файл. Тут це можна виправити.</translation>
    </message>
    <message>
      <source>Keep only some of the rows.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Залишити лише частину рядків.</translation>
    </message>
    <message>
      <source>More for the table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Дії з таблицею</translation>
    </message>
    <message>
      <source>Predict</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>Reading</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Читання</translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Таблиця</translation>
    </message>
    <message>
      <source>The column that the formula should give (the target).</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Стовпець, який має обчислювати формула (цільовий).</translation>
    </message>
    <message>
      <source>What you changed here. Your file stays as it is.</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>Що ви тут змінили. Ваш файл залишається без змін.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/panel.py</extracomment>
      <translation>
        <numerusform>{count} рядок</numerusform>
        <numerusform>{count} рядки</numerusform>
        <numerusform>{count} рядків</numerusform>
      </translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Виправити</translation>
    </message>
    <message>
      <source>Far out of line: {cells}.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Різко вирізняються: {cells}.</translation>
    </message>
    <message>
      <source>Keep</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Залишити</translation>
    </message>
    <message numerus="yes">
      <source>Leave out {count} rows</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>
        <numerusform>Вилучити {count} рядок</numerusform>
        <numerusform>Вилучити {count} рядки</numerusform>
        <numerusform>Вилучити {count} рядків</numerusform>
      </translation>
    </message>
    <message>
      <source>No, it is an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Ні, це фактор</translation>
    </message>
    <message>
      <source>Use it as an input</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Використати як фактор</translation>
    </message>
    <message>
      <source>Yes, keep them together</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Так, тримати їх разом</translation>
    </message>
    <message>
      <source>{value:.10g} in “{column}”, row {row:d}</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>{value:.10g} у стовпці «{column}», рядок {row:d}</translation>
    </message>
    <message>
      <source>“{column}” was the target, so it is not an input.</source>
      <extracomment>gmdh_desktop/ui/panels/data/questions.py</extracomment>
      <translation>Стовпець «{column}» був цільовим, тому не є фактором.</translation>
    </message>
    <message>
      <source>The data are in the project, but their source is not here.</source>
      <extracomment>gmdh_desktop/ui/panels/data/read_options.py</extracomment>
      <translation>Дані зберігаються в проєкті, але їхнє джерело недоступне.</translation>
    </message>
    <message>
      <source>Keep groups together</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Не розділяти групи</translation>
    </message>
    <message>
      <source>No groups</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Без груп</translation>
    </message>
    <message>
      <source>No time order</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Без порядку в часі</translation>
    </message>
    <message>
      <source>Put them back</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Повернути їх</translation>
    </message>
    <message>
      <source>Rows with the same value here, such as one batch, stay on one side of every split.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Рядки з однаковим значенням у цьому стовпці, наприклад одна партія, за будь-якого поділу лишаються разом.</translation>
    </message>
    <message>
      <source>To leave rows out, select them in the table and press Delete.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Щоб вилучити рядки з розрахунку, виділіть їх у таблиці й натисніть Delete.</translation>
    </message>
    <message>
      <source>Where values drift, random rows make a model look better than it will be.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>Якщо значення дрейфують, на випадкових рядках модель виглядає кращою, ніж буде насправді.</translation>
    </message>
    <message numerus="yes">
      <source>{count} rows are left out.</source>
      <extracomment>gmdh_desktop/ui/panels/data/row_options.py</extracomment>
      <translation>
        <numerusform>Вилучено {count} рядок.</numerusform>
        <numerusform>Вилучено {count} рядки.</numerusform>
        <numerusform>Вилучено {count} рядків.</numerusform>
      </translation>
    </message>
    <message>
      <source>Corrected. The file has “{text}”.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>Виправлено. У файлі: «{text}».</translation>
    </message>
    <message>
      <source>“{text}” counts as an empty cell.</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_model.py</extracomment>
      <translation>«{text}» вважається порожньою клітинкою.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Копіювати</translation>
    </message>
    <message>
      <source>Leave the selected rows out</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Вилучити виділені рядки з розрахунку</translation>
    </message>
    <message>
      <source>Put the selected rows back</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Повернути виділені рядки</translation>
    </message>
    <message>
      <source>Sort from high to low</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортувати за спаданням</translation>
    </message>
    <message>
      <source>Sort from low to high</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортувати за зростанням</translation>
    </message>
    <message>
      <source>Sorting</source>
      <extracomment>gmdh_desktop/ui/panels/data/table_view.py</extracomment>
      <translation>Сортування</translation>
    </message>
    <message>
      <source>Any value</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Будь-яке значення</translation>
    </message>
    <message>
      <source>At least</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Не менше</translation>
    </message>
    <message>
      <source>At most</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Не більше</translation>
    </message>
    <message>
      <source>To hold an input at one value, type it in both fields.</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Щоб зафіксувати фактор, введіть значення в обидва поля.</translation>
    </message>
    <message>
      <source>Type “{column}” like this: {example}</source>
      <extracomment>gmdh_desktop/ui/panels/results/bounds_form.py</extracomment>
      <translation>Введіть «{column}» за зразком: {example}</translation>
    </message>
    <message>
      <source>More inputs</source>
      <extracomment>gmdh_desktop/ui/panels/results/case_form.py</extracomment>
      <translation>Інші фактори</translation>
    </message>
    <message>
      <source>A miss is a case of this class that the model overlooks.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Пропуск — це випадок цього класу, якого модель не помітила.</translation>
    </message>
    <message>
      <source>Class to catch</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Шуканий клас</translation>
    </message>
    <message>
      <source>Click to find this row in the data.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Клацніть, щоб знайти цей рядок у даних.</translation>
    </message>
    <message>
      <source>Click to put the cut-off here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Клацніть, щоб установити поріг тут.</translation>
    </message>
    <message>
      <source>Fit</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Точність</translation>
    </message>
    <message>
      <source>Reset</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Скинути</translation>
    </message>
    <message>
      <source>The chance above which a case counts as that class. Lower: fewer misses, more false alarms.</source>
      <extracomment>gmdh_desktop/ui/panels/results/classification_fit_tab.py</extracomment>
      <translation>Імовірність, понад яку випадок зараховують до цього класу. Що нижчий поріг, то менше пропусків і більше хибних тривог.</translation>
    </message>
    <message>
      <source>Remove the selected run from the list.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Видалити вибраний розрахунок зі списку.</translation>
    </message>
    <message>
      <source>Run all methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Запустити всі методи</translation>
    </message>
    <message>
      <source>Run every method and check them on the same rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/compare_tab.py</extracomment>
      <translation>Запустити всі методи й перевірити їх на тих самих рядках.</translation>
    </message>
    <message>
      <source>Chance of a right vote (p)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Імовірність правильного голосу (p)</translation>
    </message>
    <message>
      <source>From 0 to 1, for each voter.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Від 0 до 1, для кожного голосувальника.</translation>
    </message>
    <message>
      <source>How many members vote.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Скільки учасників голосує.</translation>
    </message>
    <message>
      <source>One member</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Один учасник</translation>
    </message>
    <message>
      <source>Show it in the table</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Показати в таблиці</translation>
    </message>
    <message>
      <source>The number of the member to show.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Номер учасника для показу.</translation>
    </message>
    <message>
      <source>The row of the table that is put to the members.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Рядок таблиці, який пропонують учасникам.</translation>
    </message>
    <message>
      <source>Vote on a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Голосування</translation>
    </message>
    <message>
      <source>Voters (M)</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_pages.py</extracomment>
      <translation>Голосувальників (M)</translation>
    </message>
    <message>
      <source>All members</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Усі учасники</translation>
    </message>
    <message>
      <source>Go back to the whole ensemble</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Повернутися до всього ансамблю</translation>
    </message>
    <message>
      <source>Its error is {short}, against {whole} for the whole ensemble.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Її похибка становить {short}, а в усього ансамблю — {whole}.</translation>
    </message>
    <message>
      <source>The terms that the members chose most often make a short model: {terms}.</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Доданки, які учасники обирали найчастіше, утворюють коротку модель: {terms}.</translation>
    </message>
    <message>
      <source>Use the short model</source>
      <extracomment>gmdh_desktop/ui/panels/results/ensemble_tab.py</extracomment>
      <translation>Узяти коротку модель</translation>
    </message>
    <message>
      <source>Longer history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Більше історії</translation>
    </message>
    <message>
      <source>Whole history</source>
      <extracomment>gmdh_desktop/ui/panels/results/forecast_tab.py</extracomment>
      <translation>Уся історія</translation>
    </message>
    <message>
      <source>… The Model tab has the whole formula.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Уся формула — на вкладці «Модель».</translation>
    </message>
    <message>
      <source>… The rest is too long to show. Copy the formula to get all of it.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formula_view.py</extracomment>
      <translation>… Решта не вміщується. Скопіюйте формулу, щоб отримати її повністю.</translation>
    </message>
    <message>
      <source>Take the selected model instead, and check it again.</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Узяти виділену модель і перевірити її знову.</translation>
    </message>
    <message>
      <source>Use this one</source>
      <extracomment>gmdh_desktop/ui/panels/results/formulas_tab.py</extracomment>
      <translation>Узяти цю</translation>
    </message>
    <message>
      <source>Check on unseen rows</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Перевірити на нових рядках</translation>
    </message>
    <message>
      <source>Checking on unseen rows…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Перевірка на нових рядках…</translation>
    </message>
    <message>
      <source>Not checked, because of Stop. A check repeats the search several times.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Не перевірено через зупинку. Перевірка повторює пошук кілька разів.</translation>
    </message>
    <message>
      <source>Run again</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Запустити знову</translation>
    </message>
    <message>
      <source>Searching…</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Триває пошук…</translation>
    </message>
    <message>
      <source>Stop keeps the best model found so far.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Кнопка «Стоп» збереже найкращу з уже знайдених моделей.</translation>
    </message>
    <message>
      <source>The data and settings that made this result.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Дані й налаштування, з якими отримано цей результат.</translation>
    </message>
    <message>
      <source>The data have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Після цього розрахунку дані змінилися.</translation>
    </message>
    <message>
      <source>The model is ready. Its error is on the way.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Модель готова. Її похибка ще обчислюється.</translation>
    </message>
    <message>
      <source>The settings have changed since this run.</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Після цього розрахунку налаштування змінилися.</translation>
    </message>
    <message>
      <source>Use its settings</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>Повернути його налаштування</translation>
    </message>
    <message numerus="yes">
      <source>{count} notes</source>
      <extracomment>gmdh_desktop/ui/panels/results/header.py</extracomment>
      <translation>
        <numerusform>{count} зауваження</numerusform>
        <numerusform>{count} зауваження</numerusform>
        <numerusform>{count} зауважень</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow for the error</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Із запасом на похибку</translation>
    </message>
    <message>
      <source>Go beyond the data</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Виходити за область даних</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Мета</translation>
    </message>
    <message>
      <source>Hit a value</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Задане значення</translation>
    </message>
    <message>
      <source>Maximise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Максимум</translation>
    </message>
    <message>
      <source>Minimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Мінімум</translation>
    </message>
    <message>
      <source>Optimise</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Оптимум</translation>
    </message>
    <message>
      <source>Responses: {names}. To add one, choose it under Predict and run again. The selected run and the latest of each other response are used.</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Відгуки: {names}. Щоб додати ще один, виберіть його цільовим стовпцем і запустіть знову. Використовуються вибраний розрахунок і останній для кожного іншого відгуку.</translation>
    </message>
    <message>
      <source>Subject to</source>
      <extracomment>gmdh_desktop/ui/panels/results/optimize_tab.py</extracomment>
      <translation>Обмеження</translation>
    </message>
    <message>
      <source>Comparing the methods</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>Порівняння методів</translation>
    </message>
    <message>
      <source>Press Run, and the formula and its error will appear here.</source>
      <extracomment>gmdh_desktop/ui/panels/results/panel.py</extracomment>
      <translation>Натисніть «Запуск», і тут з’являться формула та її похибка.</translation>
    </message>
    <message>
      <source>Choose the column to plot.</source>
      <extracomment>gmdh_desktop/ui/panels/results/plot_explorer.py</extracomment>
      <translation>Виберіть стовпець для графіка.</translation>
    </message>
    <message>
      <source>Predict every row of a table with the same columns.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Обчислити прогноз для кожного рядка таблиці з такими самими стовпцями.</translation>
    </message>
    <message>
      <source>Predicted {target}</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>{target}: прогноз</translation>
    </message>
    <message>
      <source>Score a file…</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Прогноз для файлу…</translation>
    </message>
    <message>
      <source>Select an input to see its what-if curve.</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Виберіть фактор, щоб побачити його криву «що, якби».</translation>
    </message>
    <message>
      <source>Type a case</source>
      <extracomment>gmdh_desktop/ui/panels/results/predict_tab.py</extracomment>
      <translation>Введення значень</translation>
    </message>
    <message>
      <source>Save as CSV or Excel…</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>Зберегти як CSV або Excel…</translation>
    </message>
    <message>
      <source>{name} with predictions</source>
      <extracomment>gmdh_desktop/ui/panels/results/scored_table_view.py</extracomment>
      <translation>{name} з прогнозами</translation>
    </message>
    <message>
      <source>Scoring {name}</source>
      <extracomment>gmdh_desktop/ui/panels/results/scoring.py</extracomment>
      <translation>Обчислення прогнозу для {name}</translation>
    </message>
    <message>
      <source>Click to see this model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Клацніть, щоб побачити цю модель.</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Крос-валідація</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Експорт…</translation>
    </message>
    <message>
      <source>Measure the error of each size on unseen rows.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Виміряти похибку кожного розміру на нових рядках.</translation>
    </message>
    <message>
      <source>Preview of step {step}, place {place}. The other tabs still show the chosen model.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Перегляд: крок {step}, місце {place}. На інших вкладках залишається вибрана модель.</translation>
    </message>
    <message>
      <source>Show the figures of each step of the search.</source>
      <extracomment>gmdh_desktop/ui/panels/results/search_tab.py</extracomment>
      <translation>Показати числа кожного кроку пошуку.</translation>
    </message>
    <message>
      <source>Add runs…</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Додати розрахунки…</translation>
    </message>
    <message>
      <source>Copy as LaTeX</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Копіювати як LaTeX</translation>
    </message>
    <message>
      <source>Copy for Word</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Копіювати для Word</translation>
    </message>
    <message>
      <source>Paste it into any word processor to get a table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Вставте в будь-який текстовий редактор, і вийде таблиця.</translation>
    </message>
    <message>
      <source>Robust allows errors of unequal size. Clustered also allows related rows within each group.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Робастні допускають неоднакову дисперсію похибок. Кластерні допускають ще й зв’язок рядків у групі.</translation>
    </message>
    <message>
      <source>Show other runs side by side in the regression table.</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Показати інші розрахунки поруч у таблиці регресії.</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <extracomment>gmdh_desktop/ui/panels/results/statistics_tab.py</extracomment>
      <translation>Стандартні похибки</translation>
    </message>
    <message>
      <source>Working…</source>
      <extracomment>gmdh_desktop/ui/panels/results/tab.py</extracomment>
      <translation>Триває розрахунок…</translation>
    </message>
    <message>
      <source>As the system</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Як у системі</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Темна</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>gmdh_desktop/ui/preferences.py</extracomment>
      <translation>Світла</translation>
    </message>
    <message>
      <source>Correct the reading</source>
      <extracomment>gmdh_desktop/ui/read_failure_view.py</extracomment>
      <translation>Налаштувати читання</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <extracomment>gmdh_desktop/ui/report_table_view.py</extracomment>
      <translation>Копіювати таблицю</translation>
    </message>
    <message>
      <source>Fitting the chosen model</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Побудова вибраної моделі</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Збережено: «{name}».</translation>
    </message>
    <message>
      <source>Searching</source>
      <extracomment>gmdh_desktop/ui/session.py</extracomment>
      <translation>Триває пошук</translation>
    </message>
    <message>
      <source>Progress</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>Перебіг виконання</translation>
    </message>
    <message>
      <source>about {time} left in this step</source>
      <extracomment>gmdh_desktop/ui/status_bar.py</extracomment>
      <translation>до кінця кроку приблизно {time}</translation>
    </message>
    <message>
      <source>Checking on unseen rows</source>
      <extracomment>gmdh_desktop/ui/validation.py</extracomment>
      <translation>Перевірка на нових рядках</translation>
    </message>
    <message>
      <source>Drop a table here</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Перетягніть сюди таблицю</translation>
    </message>
    <message>
      <source>Excel, CSV, OpenDocument, SPSS or Stata, with one case in each row</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Excel, CSV, OpenDocument, SPSS або Stata, по одному спостереженню в рядку</translation>
    </message>
    <message>
      <source>Or try an example</source>
      <extracomment>gmdh_desktop/ui/welcome.py</extracomment>
      <translation>Або відкрийте приклад</translation>
    </message>
    <message>
      <source>Advanced</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Додатково</translation>
    </message>
    <message>
      <source>Options that seldom need changing.</source>
      <extracomment>gmdh_desktop/ui/widgets/disclosure.py</extracomment>
      <translation>Параметри, які рідко доводиться змінювати.</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Усі файли</translation>
    </message>
    <message>
      <source>Supported files</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>Підтримувані файли</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <extracomment>gmdh_desktop/ui/widgets/file_dialogs.py</extracomment>
      <translation>«{name}» уже існує. Замінити його?</translation>
    </message>
    <message>
      <source>Automatic: {value}</source>
      <extracomment>gmdh_desktop/ui/widgets/options_form.py</extracomment>
      <translation>Авто: {value}</translation>
    </message>
    <message>
      <source>A cut-off lies between 0 and 1, and needs exactly two classes.</source>
      <extracomment>gmdh_desktop/workflow/assessing.py</extracomment>
      <translation>Поріг лежить між 0 і 1 та застосовний, лише коли класів рівно два.</translation>
    </message>
    <message>
      <source>Left out as other responses of the experiment: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Вилучено як інші відгуки експерименту: {names}.</translation>
    </message>
    <message>
      <source>Left out, as a calculation links them to the target: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Вилучено, бо пов’язано з цільовою величиною обчисленням: {names}.</translation>
    </message>
    <message>
      <source>Left out, as they only number the runs or subjects: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Вилучено, бо лише нумерують досліди чи об’єкти: {names}.</translation>
    </message>
    <message>
      <source>Models are checked on later rows, in order of: {names}.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Моделі перевіряються на пізніших рядках, порядок задають: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” stay together, and it is not an input.</source>
      <extracomment>gmdh_desktop/workflow/column_roles.py</extracomment>
      <translation>Рядки з однаковим значенням «{column}» залишаються разом, а сам стовпець не є фактором.</translation>
    </message>
    <message>
      <source>{method} was passed over. {reason}</source>
      <extracomment>gmdh_desktop/workflow/comparison.py</extracomment>
      <translation>Метод «{method}» пропущено. {reason}</translation>
    </message>
    <message>
      <source>One of your changes no longer applies. Remove it on the Changes tab. {problem}</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>Одна з ваших правок більше не застосовна. Вилучіть її на вкладці «Правки». {problem}</translation>
    </message>
    <message>
      <source>Your correction of “{column}” in row {row:d} to “{text}” is dropped: that cell has changed.</source>
      <extracomment>gmdh_desktop/workflow/editing.py</extracomment>
      <translation>Виправлення «{column}» у рядку {row:d} на «{text}» скасовано: ця клітинка змінилася.</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Середнє</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. No season.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Частота: {frequency}. Сезонності немає.</translation>
    </message>
    <message>
      <source>Frequency: {frequency}. Periods in a season: {lengths}.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Частота: {frequency}. Періодів у сезоні: {lengths}.</translation>
    </message>
    <message>
      <source>Preparing the terms</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Підготовка доданків</translation>
    </message>
    <message>
      <source>Stopped before the test on the past, so the band may be too narrow.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Зупинено до перевірки на історії, тому інтервал може бути завузьким.</translation>
    </message>
    <message>
      <source>The forecast reaches far for so little history. Its later part is a guess.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Історія закоротка для прогнозу на такий строк. Його віддалена частина — лише здогад.</translation>
    </message>
    <message>
      <source>The formula ran far beyond the history, so the forecast was held back.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Формула дала значення далеко за межами попередніх, тому прогноз обмежено.</translation>
    </message>
    <message numerus="yes">
      <source>The history is short: {count} values, where {enough} or more are advised. Use with care.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>Історія коротка: {count} значення, а бажано щонайменше {enough}. Користуйтеся прогнозом обережно.</numerusform>
        <numerusform>Історія коротка: {count} значення, а бажано щонайменше {enough}. Користуйтеся прогнозом обережно.</numerusform>
        <numerusform>Історія коротка: {count} значень, а бажано щонайменше {enough}. Користуйтеся прогнозом обережно.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model works on logarithms, so its effects are shares of the level.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Модель працює з логарифмами, тому її ефекти — це частки від рівня ряду.</translation>
    </message>
    <message>
      <source>The series was never negative, so the forecast stops at zero.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Ряд ніколи не був від’ємним, тому прогноз не опускається нижче за нуль.</translation>
    </message>
    <message>
      <source>These forced terms are not on offer: {names}. Offer them or unforce them.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Ці обов’язкові доданки не запропоновано для відбору: {names}. Додайте їх або зробіть необов’язковими.</translation>
    </message>
    <message>
      <source>Your own formula cannot forecast. Set “As” to “A number”, or choose another method.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>Власна формула не будує прогноз ряду. Виберіть у полі «Задача» значення «Число» або інший метод.</translation>
    </message>
    <message numerus="yes">
      <source>“{column}” names {count} series. Each is forecast, and so is the whole.</source>
      <extracomment>gmdh_desktop/workflow/forecast.py</extracomment>
      <translation>
        <numerusform>У стовпці «{column}» {count} ряд. Прогноз будується для кожного та для всіх разом.</numerusform>
        <numerusform>У стовпці «{column}» {count} ряди. Прогноз будується для кожного та для всіх разом.</numerusform>
        <numerusform>У стовпці «{column}» {count} рядів. Прогноз будується для кожного та для всіх разом.</numerusform>
      </translation>
    </message>
    <message>
      <source>Left out, as they are the same in every row: {names}.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Вилучено стовпці, однакові в усіх рядках: {names}.</translation>
    </message>
    <message>
      <source>Rows with the same “{column}” resemble each other. Does it name a subject, batch or plot, so that you will predict for new ones?</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Рядки з однаковим значенням «{column}» схожі між собою. Це об’єкт, партія чи ділянка, і прогноз потрібен для нових?</translation>
    </message>
    <message numerus="yes">
      <source>The {count} rarest values of “{column}” are treated as its commonest.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>
        <numerusform>У стовпці «{column}» {count} найрідше значення прирівняно до найчастішого.</numerusform>
        <numerusform>У стовпці «{column}» {count} найрідші значення прирівняно до найчастішого.</numerusform>
        <numerusform>У стовпці «{column}» {count} найрідших значень прирівняно до найчастішого.</numerusform>
      </translation>
    </message>
    <message>
      <source>These inputs are the same in every row: {names}. Choose others.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Ці фактори однакові в усіх рядках: {names}. Виберіть інші.</translation>
    </message>
    <message>
      <source>{rows} rows of {terms} terms are over the limit of {limit} numbers. Choose fewer terms.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>Кількість рядків ({rows}), помножена на кількість доданків ({terms}), перевищує межу ({limit}). Виберіть менше доданків.</translation>
    </message>
    <message>
      <source>“{column}” is never “{level}” in the rows used, so its base level is “{other}”.</source>
      <extracomment>gmdh_desktop/workflow/planning.py</extracomment>
      <translation>У використаних рядках «{column}» не набуває значення «{level}», тому базовий рівень — «{other}».</translation>
    </message>
    <message numerus="yes">
      <source>In {count} rows, {flag}.</source>
      <extracomment>gmdh_desktop/workflow/predicting.py</extracomment>
      <translation>
        <numerusform>У {count} рядку: {flag}.</numerusform>
        <numerusform>У {count} рядках: {flag}.</numerusform>
        <numerusform>У {count} рядках: {flag}.</numerusform>
      </translation>
    </message>
    <message>
      <source>the formula gives less than 0, which counts as 0</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>формула дає менше за 0, що вважається рівним 0</translation>
    </message>
    <message>
      <source>the formula has no value for these inputs</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>формула не визначена за таких значень факторів</translation>
    </message>
    <message>
      <source>the prediction is far outside the known values, {low} to {high}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>прогноз далеко за межами відомих значень, від {low} до {high}</translation>
    </message>
    <message>
      <source>the prediction is held at its cap of {limit}</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>прогноз обмежено межею {limit}</translation>
    </message>
    <message>
      <source>the vote is tied</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>голоси розділилися порівну</translation>
    </message>
    <message>
      <source>“{column}” has a new value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>нове значення «{column}» враховано як «{level}»</translation>
    </message>
    <message>
      <source>“{column}” has a rare value, treated as “{level}”</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>у стовпці «{column}» рідкісне значення, його прийнято за «{level}»</translation>
    </message>
    <message>
      <source>“{column}” is empty</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>немає значення «{column}»</translation>
    </message>
    <message>
      <source>“{column}” is empty and was filled in</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>порожнє значення «{column}» заповнено</translation>
    </message>
    <message>
      <source>“{column}” is outside the range that the model learned from</source>
      <extracomment>gmdh_desktop/workflow/prediction_flags.py</extracomment>
      <translation>значення «{column}» поза діапазоном, на якому навчалася модель</translation>
    </message>
    <message>
      <source>Every term is left out. Pick at least one.</source>
      <extracomment>gmdh_desktop/workflow/term_selection.py</extracomment>
      <translation>Вилучено всі доданки. Виберіть хоча б один.</translation>
    </message>
    <message>
      <source>The rows cannot be put in time order by: {names}. Choose dates or numbers.</source>
      <extracomment>gmdh_desktop/workflow/time_order.py</extracomment>
      <translation>Рядки не можна впорядкувати в часі за: {names}. Виберіть дати або числа.</translation>
    </message>
  </context>
</TS>
